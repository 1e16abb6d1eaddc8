#include "bench.h"
#include "mines/formats/file_bytes.h"
#include "mines/formats/picture_file.h"
#include "mines/formats/position_text.h"

#include <QDir>
#include <QImage>

namespace surefoot::bench {

// Each picture, SKIN_*.png or .jpg, has its true position beside it as .txt.
void pictures() {
    using namespace mines;
    struct Tally {
        int boards = 0;
        int right = 0;
        int wrongUndoubted = 0;
    };
    QMap<QString, Tally> skins;
    std::vector<double> times;
    std::vector<double> decoding;
    const QDir folder(
        qEnvironmentVariable("SUREFOOT_PICTURES", SUREFOOT_SOURCE_DIR "/../shared/screenshots"));
    for (const QFileInfo& file : folder.entryInfoList({"*.png", "*.jpg"})) {
        LineReader lines(file.dir().filePath(file.baseName() + ".txt"));
        const Position truth = *PositionReader(lines).next();
        const QByteArray bytes = readFileBytes(file.filePath());
        std::optional<PictureFile> read;
        const double time = millisecondsOf([&] {
            try {
                read = readPictureFile(bytes, file.fileName(), truth.size().mines);
            } catch (const InputError& error) {
                note(error.message());
            }
        });
        if (truth.size().mines == 99) {
            times.push_back(time);
            decoding.push_back(millisecondsOf([&] { QImage::fromData(bytes); }));
        }
        Tally& tally = skins[file.baseName().section('_', 0, 0)];
        ++tally.boards;
        tally.right += read && read->position == truth ? 1 : 0;
        tally.wrongUndoubted +=
            read && read->position != truth && read->source.doubtful.empty() ? 1 : 0;
    }
    if (times.empty()) {
        note("Skipped: no picture of an Expert board is in " + folder.path());
        return;
    }
    report("An Expert screenshot, median", percentile(times, 0.5), "the goal", 300, "ms", 1);
    report("An Expert screenshot, slowest", percentile(times, 1), "the goal", 300, "ms", 1);
    note(QString("Decoding alone takes %1 ms, median.").arg(percentile(decoding, 0.5), 0, 'f', 0));
    for (const auto& [skin, tally] : skins.toStdMap()) {
        note(QString("%1: %2 of %3 right in every tile; %4 wrong with no doubt shown.")
                 .arg(skin)
                 .arg(tally.right)
                 .arg(tally.boards)
                 .arg(tally.wrongUndoubted));
    }
}

} // namespace surefoot::bench

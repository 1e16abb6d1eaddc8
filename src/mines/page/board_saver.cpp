#include "mines/page/board_saver.h"

#include "mines/formats/any_file.h"
#include "widgets/prompts.h"

#include <QDateTime>

namespace surefoot::mines {
namespace {

class BoardSaver {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::BoardSaver)
};

} // namespace

Provenance provenanceOf(const Deal& deal, bool assisted, qint64 startedAt, const QString& player) {
    ReplayMode mode = deal.origin == Origin::Fresh ? ReplayMode::Standard : ReplayMode::KnownBoard;
    if (assisted) {
        mode = ReplayMode::Assisted;
    } else if (deal.setup && deal.setup->mode == Mode::Forgiving) {
        mode = ReplayMode::Forgiving;
    } else if (deal.isStrict()) {
        mode = ReplayMode::Strict;
    } else if (deal.grade || deal.day.isValid()) {
        mode = ReplayMode::NoGuess;
    }
    return {.mode = mode, .started = QDateTime::fromMSecsSinceEpoch(startedAt), .player = player};
}

void exportBoard(QWidget& parent, const BoardFile& board, const Provenance& provenance,
                 const std::function<void()>& written) {
    QStringList filters{BoardSaver::tr("Text layout (%1)").arg("*.txt"),
                        BoardSaver::tr("Board (%1)").arg("*.mbf")};
    if (std::holds_alternative<Replay>(board)) {
        filters.prepend(BoardSaver::tr("Replay (%1)").arg("*.evf"));
    }
    if (const std::optional<Layout> layout = finalLayout(board);
        layout && !layout->grid().isSquare()) {
        filters = filters.filter("*.txt");
    }
    if (std::holds_alternative<Position>(board)) {
        filters = {BoardSaver::tr("Position (%1)").arg("*.txt")};
    }
    const QString name = QDateTime::currentDateTime().toString("'surefoot-'yyyyMMdd-HHmmss");
    chooseFileToWrite(parent, BoardSaver::tr("Export"), name, filters,
                      [&parent, board, provenance, written](const QString& path) {
                          try {
                              writeAnyFile(path, board, provenance);
                              if (written) {
                                  written();
                              }
                          } catch (const InputError& error) {
                              warn(parent, BoardSaver::tr("Cannot export"), error.message());
                          }
                      });
}

} // namespace surefoot::mines

#include "mines/formats/any_file.h"
#include "mines/formats/community/evf.h"
#include "mines/formats/community/mbf.h"
#include "mines/formats/file_bytes.h"
#include "mines/formats/layout_text.h"
#include "mines/formats/position_text.h"

#include <QFileInfo>

namespace surefoot::mines {
namespace {

class AnyFileWriter {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::AnyFileWriter)
};

QByteArray bytesFor(const QString& extension, const BoardFile& content,
                    const Provenance& provenance) {
    if (extension != "txt" && extension != "mbf" && extension != "evf") {
        throw InputError(AnyFileWriter::tr(
            "The name must end in .txt or .mbf for a board, or .evf for a replay."));
    }
    if (const auto* const position = std::get_if<Position>(&content);
        position != nullptr && extension == "txt") {
        return positionText(*position).toUtf8();
    }
    const std::optional<Layout> layout = finalLayout(content);
    if (!layout) {
        throw InputError(AnyFileWriter::tr(
            "A position cannot be converted: it does not say where the mines are."));
    }
    if (extension == "evf") {
        const auto* const replay = std::get_if<Replay>(&content);
        return writeEvfFile(replay ? *replay : Replay{*layout}, provenance);
    }
    return extension == "mbf" ? writeMbf(*layout) : layoutText(*layout).toUtf8();
}

} // namespace

std::optional<Layout> finalLayout(const BoardFile& content) {
    if (const auto* const replay = std::get_if<Replay>(&content)) {
        return replay->played().layout();
    }
    const auto* const layout = std::get_if<Layout>(&content);
    return layout ? std::optional(*layout) : std::nullopt;
}

QByteArray writeAnyBytes(const QString& name, const BoardFile& content,
                         const Provenance& provenance) {
    try {
        return bytesFor(QFileInfo(name).suffix().toLower(), content, provenance);
    } catch (const InputError& error) {
        throw LineReader::errorIn(name, error.message());
    }
}

void writeAnyFile(const QString& path, const BoardFile& content, const Provenance& provenance) {
    writeFileBytes(path, writeAnyBytes(path, content, provenance));
}

} // namespace surefoot::mines

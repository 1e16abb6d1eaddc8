#include "mines/formats/any_file.h"

#include "mines/formats/community/avf.h"
#include "mines/formats/community/evf.h"
#include "mines/formats/community/evfs.h"
#include "mines/formats/community/mbf.h"
#include "mines/formats/community/mvf.h"
#include "mines/formats/community/rawvf.h"
#include "mines/formats/community/rmv.h"
#include "mines/formats/file_bytes.h"
#include "mines/formats/notations/notations.h"
#include "mines/formats/share_code.h"
#include "runtime/key_text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <sstream>

namespace surefoot::mines {
namespace {

class AnyFileText {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::AnyFileText)
};

/// Text has no low control characters, and even UTF-16 has no two zero bytes together.
bool looksLikeText(const QByteArray& bytes) {
    const QByteArray head = bytes.left(512);
    if (head.startsWith("\xff\xfe") || head.startsWith("\xfe\xff")) {
        return true;
    }
    return !head.contains(QByteArray(2, 0)) &&
           std::none_of(head.begin(), head.end(), [](char byte) { return byte > 0 && byte < 9; });
}

/// Empty also for a board with rows, so that a code in its title does not hide what is wrong.
std::optional<Layout> shareCodeIn(const QByteArray& bytes, const QString& name) {
    static const QRegularExpression kHeaderAndRow(R"(^\d++\h*+[xX×]\h*+\d.*+\n++[.*0-8Ff\h]++$)",
                                                  QRegularExpression::MultilineOption);
    const QString text = LineReader::textOf(bytes, name);
    try {
        return text.contains(kHeaderAndRow) ? std::nullopt : parseShareCode(text);
    } catch (const ShareCodeError& error) {
        throw LineReader::errorIn(name, error.line(), error.message());
    }
}

AnyFile fileOf(const Challenge& challenge, Provenance* provenance) {
    const Rival& rival = challenge.rival;
    if (provenance != nullptr) {
        *provenance = {.mode = rival.assisted ? ReplayMode::Assisted : ReplayMode::Standard,
                       .player = QString::fromStdString(rival.name),
                       .challengeTime = rival.time};
    }
    return {Format::Challenge,
            rival.replay ? BoardFile(*rival.replay) : BoardFile(challenge.board)};
}

std::optional<Challenge> challengeCodeIn(const QByteArray& bytes, const QString& name) {
    const QString text = LineReader::textOf(bytes, name);
    try {
        return parseChallengeCode(text);
    } catch (const InputError& error) {
        throw LineReader::errorIn(name, error.message());
    }
}

/// A board comes before a share code, which may stand in its title.
AnyFile readOwnText(const QByteArray& bytes, const QString& name, const std::stop_token& stop,
                    Provenance* provenance) {
    try {
        std::stringbuf buffer(bytes.toStdString());
        LineReader lines(buffer, name);
        BoardFile board = readBoardFile(lines, stop);
        return {std::holds_alternative<Layout>(board) ? Format::Layout : Format::Position,
                std::move(board)};
    } catch (const InputError&) {
        if (const std::optional<Challenge> challenge = challengeCodeIn(bytes, name)) {
            return fileOf(*challenge, provenance);
        }
        if (std::optional<Layout> layout = shareCodeIn(bytes, name)) {
            return {Format::ShareCode, std::move(*layout)};
        }
        throw;
    }
}

std::optional<AnyFile> readForeignText(const QByteArray& bytes, const QString& name,
                                       const std::stop_token& stop, Provenance* provenance,
                                       std::optional<int> mines) {
    std::stringbuf buffer(bytes.toStdString());
    LineReader lines(buffer, name, LineReader::kMostBytes);
    while (lines.next()) {
    }
    std::optional<ForeignBoard> foreign = readNotation(lines.takeLines(), name, mines, stop);
    if (!foreign) {
        return std::nullopt;
    }
    if (provenance != nullptr) {
        provenance->layoutBehind = std::move(foreign->layoutBehind);
    }
    return AnyFile{std::holds_alternative<Layout>(foreign->board) ? Format::Layout
                                                                  : Format::Position,
                   std::move(foreign->board)};
}

/// Format::Layout stands for all of our own text.
AnyFile readAs(Format format, const QByteArray& bytes, const QString& name,
               const std::stop_token& stop, Provenance* provenance) {
    const auto ofReplay = [&](ReplayFile file) {
        if (provenance != nullptr) {
            *provenance = file.provenance;
        }
        return AnyFile{format, std::move(file.replay)};
    };
    switch (format) {
    case Format::Mbf:
        return {format, readMbf(bytes, name)};
    case Format::Evf:
        return ofReplay(readEvfFile(bytes, name));
    case Format::Avf:
        return ofReplay(readAvfFile(bytes, name));
    case Format::Rmv:
        return ofReplay(readRmvFile(bytes, name));
    case Format::Mvf:
        return ofReplay(readMvfFile(bytes, name));
    case Format::Rawvf:
        return ofReplay(readRawvfFile(bytes, name));
    case Format::Challenge:
        return fileOf(readChallengeFile(bytes, name), provenance);
    default:
        return readOwnText(bytes, name, stop, provenance);
    }
}

/// The likeliest first: by a signature, by the extension, and then by weaker signs.
std::vector<Format> likelyFormats(const QByteArray& bytes, const QString& name) {
    std::vector<Format> formats;
    const auto consider = [&](Format format, bool likely) {
        if (likely && std::find(formats.begin(), formats.end(), format) == formats.end()) {
            formats.push_back(format);
        }
    };
    consider(Format::Challenge, looksLikeChallengeFile(bytes));
    consider(Format::Rmv, looksLikeRmv(bytes));
    consider(Format::Mvf, looksLikeSignedMvf(bytes));
    consider(Format::Rawvf, looksLikeRawvf(bytes));

    const QString extension = QFileInfo(name).suffix().toLower();
    for (const Format format :
         {Format::Mbf, Format::Evf, Format::Avf, Format::Rmv, Format::Mvf, Format::Rawvf}) {
        consider(format, keyText(kFormatKeys, format) == extension);
    }
    consider(Format::Mbf, extension == "abf");
    consider(Format::Challenge, extension == kChallengeSuffix);

    consider(Format::Layout, looksLikeText(bytes));
    consider(Format::Mbf, looksLikeMbf(bytes));
    consider(Format::Avf, looksLikeAvf(bytes));
    consider(Format::Evf, looksLikeEvf(bytes));
    consider(Format::Mvf, looksLikeUnsignedMvf(bytes));
    consider(Format::Layout, extension == "txt");
    return formats;
}

/// By the first of these formats that reads it. Throws the error of the first if none does.
std::optional<AnyFile> readAsAny(const std::vector<Format>& formats, const QByteArray& bytes,
                                 const QString& name, const std::stop_token& stop,
                                 Provenance* provenance) {
    if (bytes.size() > kLargestFile) {
        throw LineReader::errorIn(
            name,
            AnyFileText::tr("A board or replay may take up to %1 MiB.").arg(kLargestFile >> 20));
    }
    std::optional<InputError> likeliest;
    for (const Format format : formats) {
        try {
            return readAs(format, bytes, name, stop, provenance);
        } catch (const InputError& error) {
            likeliest = likeliest.value_or(error);
        }
    }
    if (likeliest) {
        throw InputError(*likeliest);
    }
    return std::nullopt;
}

} // namespace

AnyFile readAnyFile(const QString& path, const std::stop_token& stop, Provenance* provenance,
                    std::optional<int> mines) {
    return readAnyBytes(readFileBytes(path, stop), LineReader::nameOf(path), stop, provenance,
                        mines);
}

std::optional<ReplayFile> readReplayBytes(const QByteArray& bytes, const QString& name) {
    std::vector<Format> formats = likelyFormats(bytes, name);
    std::erase_if(formats,
                  [](Format format) { return format == Format::Layout || format == Format::Mbf; });
    Provenance provenance;
    std::optional<AnyFile> file = readAsAny(formats, bytes, name, {}, &provenance);
    if (!file) {
        return std::nullopt;
    }
    return ReplayFile{std::get<Replay>(std::move(file->content)), provenance};
}

std::optional<Challenge> challengeIn(const BoardFile& content, const Provenance& provenance) {
    if (!provenance.challengeTime) {
        return std::nullopt;
    }
    const bool assisted = provenance.mode == ReplayMode::Assisted;
    if (const auto* const replay = std::get_if<Replay>(&content)) {
        return challengeOf(*replay, provenance.player, assisted);
    }
    return Challenge{std::get<Layout>(content),
                     {provenance.player.toStdString(), *provenance.challengeTime, assisted}};
}

AnyFile readAnyBytes(const QByteArray& bytes, const QString& name, const std::stop_token& stop,
                     Provenance* provenance, std::optional<int> mines) {
    // An MBF file begins with its size, which may look like a picture's first bytes.
    if (looksLikePicture(bytes) && !looksLikeMbf(bytes)) {
        PictureFile file = readPictureFile(bytes, name, mines);
        if (provenance != nullptr) {
            provenance->picture = std::move(file.source);
        }
        return {Format::Picture, std::move(file.position)};
    }
    if (looksLikeEvfs(bytes)) {
        throw LineReader::errorIn(
            name, AnyFileText::tr(
                      "This is a set of replays. Import it, and open them from the history."));
    }
    const std::vector<Format> formats = likelyFormats(bytes, name);
    try {
        if (std::optional<AnyFile> file = readAsAny(formats, bytes, name, stop, provenance)) {
            return std::move(*file);
        }
    } catch (const InputError&) {
        // Last of all, and never for a damaged file of another format.
        const bool isText = bytes.size() <= kLargestFile && formats.front() == Format::Layout;
        if (std::optional<AnyFile> file =
                isText ? readForeignText(bytes, name, stop, provenance, mines) : std::nullopt) {
            return std::move(*file);
        }
        throw;
    }
    // A stray control character makes a text board look like no format at all.
    try {
        return readOwnText(bytes, name, stop, provenance);
    } catch (const InputError&) {
        throw LineReader::errorIn(
            name, AnyFileText::tr("This is not a board or replay in any known format."));
    }
}

} // namespace surefoot::mines

#include "mines/formats/community/rawvf.h"

#include "mines/formats/community/dates.h"
#include "mines/formats/community/faults.h"
#include "mines/formats/community/mouse_player.h"
#include "mines/formats/layout_text.h"
#include "mines/formats/size_text.h"
#include "runtime/key_text.h"

#include <QRegularExpression>

#include <sstream>

namespace surefoot::mines {
namespace {

constexpr Keys<Mouse, 9> kRawvfEvents{{
    {Mouse::Move, "mv"},
    {Mouse::LeftDown, "lc"},
    {Mouse::LeftUp, "lr"},
    {Mouse::RightDown, "rc"},
    {Mouse::RightUp, "rr"},
    {Mouse::MiddleDown, "mc"},
    {Mouse::MiddleUp, "mr"},
    {Mouse::ShiftLeftDown, "sc"},
    {Mouse::SwitchQuestions, "mt"},
}};

/// In lower case. Empty for a line that is not `Key: value`.
QString rawvfKeyOf(const QString& line) {
    return line.first(std::max<qsizetype>(0, line.indexOf(':'))).trimmed().toLower();
}

class RawvfReader {
public:
    RawvfReader(const QByteArray& bytes, const QString& name)
        : buffer_(bytes.toStdString()), lines_(buffer_, name) {}

    ReplayFile read() {
        readHeader();
        MousePlayer player(readLayout(), options_, locatorOf(*this));
        while (const std::optional<QString> line = lines_.next()) {
            if (const std::optional<MouseEvent> event = parseEvent(line->simplified())) {
                player.play(*event);
            }
        }
        return {player.finish(), told_};
    }

    InputError error(const QString& cause) const {
        return lines_.errorAt(std::max(1, lines_.lineNumber()), cause);
    }

private:
    void readHeader() {
        while (const std::optional<QString> line = lines_.next()) {
            const QString key = rawvfKeyOf(*line);
            if (key == "board") {
                return;
            }
            note(key, line->section(':', 1).trimmed());
        }
        throw error(Fault::missing("Board:"));
    }

    void note(const QString& key, const QString& text) {
        const QString value = text.toLower();
        const auto number = [&](int least) {
            bool valid = false;
            const int result = value.toInt(&valid);
            if (!valid || result < least) {
                throw error(Fault::invalid(value));
            }
            return result;
        };
        if (key == "width") {
            width_ = number(0);
        } else if (key == "height") {
            height_ = number(0);
        } else if (key == "mines") {
            mines_ = number(0);
        } else if (key == "squaresize") {
            options_.cellSize = number(1);
        } else if (key == "marks" || key == "questionmarks") {
            options_.questions = value == "on";
        } else if ((key == "mode" && value == "cheat") || (key == "level" && value == "marathon")) {
            throw error(Fault::otherRules());
        } else if (key == "mode") {
            options_.knownBoard = value == "upk";
            told_.mode = options_.knownBoard  ? ReplayMode::KnownBoard
                         : value == "density" ? ReplayMode::Density
                                              : ReplayMode::Standard;
        } else if (key == "player") {
            told_.player = text;
        } else if (key == "program" && !text.isEmpty()) {
            told_.program = text;
        } else if (key == "timestamp") {
            told_.started = dateIn(text);
        }
    }

    Layout readLayout() {
        const auto given = [this](std::optional<int> value, const char* key) {
            if (!value) {
                throw error(Fault::missing(key));
            }
            return *value;
        };
        BoardText board{
            {{given(width_, "Width:"), given(height_, "Height:")}, given(mines_, "Mines:")}};
        if (std::min(*width_, *height_) < 1 || std::max(*width_, *height_) > kMaxSide) {
            throw error(wrongSides(QString::number(*width_), QString::number(*height_), kMaxSide));
        }
        board.headerLine = lines_.lineNumber();
        readBoardRows(lines_, "0*", board);
        return layoutOf(board, lines_);
    }

    /// Empty for a line that is not about the mouse.
    std::optional<MouseEvent> parseEvent(const QString& line) const {
        static const QRegularExpression kForm(
            R"(^(-?)(\d{1,9})(?:[.,](\d+))? \w\w(?: -?\d+ -?\d+)?(?: ?\( ?(-?\d{1,9}) (-?\d{1,9}) ?\).*)?$)");
        const qsizetype gap = line.indexOf(' ');
        const QString name = line.mid(gap + 1, 3).remove('(').trimmed().toLower();
        const std::optional<Mouse> kind = valueOf(kRawvfEvents, name);
        if (gap < 0 || !kind || !(line.front().isDigit() || line.front() == '-')) {
            return std::nullopt;
        }
        const QRegularExpressionMatch match = kForm.match(line);
        if (!match.hasMatch() || (match.capturedLength(4) == 0 && kind != Mouse::SwitchQuestions)) {
            throw error(Fault::invalid(line));
        }
        const Milliseconds time = match.capturedView(2).toLongLong() * 1000 +
                                  match.captured(3).leftJustified(3, '0', true).toInt();
        return MouseEvent{*kind,
                          match.capturedLength(1) > 0 ? -time : time,
                          {match.capturedView(4).toInt(), match.capturedView(5).toInt()}};
    }

    std::stringbuf buffer_;
    LineReader lines_;
    std::optional<int> width_;
    std::optional<int> height_;
    std::optional<int> mines_;
    RecordingOptions options_;
    Provenance told_{.program = "RAWVF"};
};

} // namespace

bool looksLikeRawvf(const QByteArray& bytes) {
    constexpr qsizetype kLongestHeader = 64 << 10;
    std::stringbuf buffer(bytes.left(kLongestHeader).toStdString());
    LineReader lines(buffer, {});
    bool hasWidth = false;
    try {
        while (const std::optional<QString> line = lines.next()) {
            const QString key = rawvfKeyOf(*line);
            if (key == "rawvf_version" || (hasWidth && key == "board")) {
                return true;
            }
            hasWidth = hasWidth || key == "width";
        }
    } catch (const InputError&) {
        // It is not text.
    }
    return false;
}

ReplayFile readRawvfFile(const QByteArray& bytes, const QString& name) {
    return RawvfReader(bytes, name).read();
}

} // namespace surefoot::mines

#include "mines/page/mines_settings.h"

#include "mines/formats/layout_text.h"
#include "mines/formats/position_text.h"
#include "mines/formats/size_text.h"

#include <QUrl>

#include <sstream>

namespace surefoot::mines {
namespace {

QString wordOf(BoardSize size) {
    return sizeText(size).remove(' ');
}

BoardOrder orderIn(const Settings& settings) {
    const QString key = settings[kOrder];
    BoardOrder order{.stalls = levelIn(settings) == Level::Evil ? kEvilStalls : 0,
                     .idea = ideaOfKey(key == kWeakestKey ? settings[kWeakest] : key)};
    // Every board is rich in single numbers, and the patterns are those of squares.
    if (order.idea &&
        (order.idea->family == Family::OneNumber || settings[kGrid] != GridKind::Square)) {
        order.idea.reset();
    }
    if (key != kAnyKey && !order.idea) {
        order.stalls = stallsForHardBoard(sizeOf(levelIn(settings), settings));
    }
    return order;
}

std::optional<BoardOrder::Range> bbbvRangeIn(const Settings& settings, BoardSize size) {
    for (const QString& word : settings[kBbbvRanges].split(' ', Qt::SkipEmptyParts)) {
        const QString bounds = word.section(':', 1);
        const BoardOrder::Range range{bounds.section('-', 0, 0).toInt(),
                                      bounds.section('-', 1).toInt()};
        if (word.section(':', 0, 0) == wordOf(size) && range.least > 0 &&
            range.least <= range.most && range.most <= size.grid.tileCount()) {
            return range;
        }
    }
    return std::nullopt;
}

} // namespace

Setting<BoardSize> sizeSetting(const QString& key, BoardSize fallback) {
    const auto read = [](const QString& text) -> std::optional<BoardSize> {
        try {
            const std::optional<BoardSize> size = parseSize(text.trimmed().toLower());
            return size && size->grid.isSquare() && size->mines < size->grid.tileCount()
                       ? size
                       : std::nullopt;
        } catch (const InputError&) {
            return std::nullopt;
        }
    };
    return {key, fallback, read, sizeText};
}

// Each is stored in percent encoding, after a colon.
Setting<QStringList> namesSetting(const QString& key) {
    const auto read = [](const QString& text) {
        QStringList names = text.split(':').mid(1);
        for (QString& name : names) {
            name = QUrl::fromPercentEncoding(name.toUtf8());
        }
        return std::optional(names);
    };
    const auto write = [](const QStringList& names) {
        QString text;
        for (const QString& name : names) {
            text += ':' + QUrl::toPercentEncoding(name);
        }
        return text;
    };
    return {key, {}, read, write};
}

QStringList ideaKeysFrom(Family easiest) {
    QStringList keys;
    for (const auto& [family, familyKey] : kFamilyKeys) {
        if (family >= easiest) {
            keys << keyOf({family});
            for (const auto& [pattern, patternKey] : kPatternKeys) {
                if (ideaOf(pattern).family == family) {
                    keys << keyOf(ideaOf(pattern));
                }
            }
        }
    }
    return keys;
}

QString accountName() {
#ifdef Q_OS_WIN
    return qEnvironmentVariable("USERNAME");
#else
    return qEnvironmentVariable("USER");
#endif
}

Level levelIn(const Settings& settings) {
    const Level level = settings[kLevel];
    if (level == Level::Custom || sizeOn(settings[kGrid], level)) {
        return level;
    }
    if (level == Level::Hard || level == Level::Evil) {
        return Level::Expert;
    }
    return level == Level::Medium ? Level::Intermediate : Level::Beginner;
}

BoardSize sizeOf(Level level, const Settings& settings) {
    const GridKind kind = settings[kGrid];
    if (level != Level::Custom) {
        return kind == GridKind::Square
                   ? *sizeOf(level, settings[kTallBoards] == TallBoards::Sideways)
                   : *sizeOn(kind, level);
    }
    const BoardSize size = settings[kCustomSize];
    return {{std::max(size.grid.width, shortestSideOf(kind)),
             std::max(size.grid.height, shortestSideOf(kind)), kind},
            size.mines};
}

GameSetup gameSetupOf(const Settings& settings) {
    const Mode mode = settings[kMode];
    GameSetup setup{sizeOf(levelIn(settings), settings), mode,
                    firstClickIn(mode, settings[kClassicFirstClick])};
    if (needsNoGuess(mode)) {
        setup.order = orderIn(settings);
    }
    setup.order.bbbv = bbbvRangeIn(settings, setup.size);
    if (needsNoGuess(mode) && setup.order.isEmpty()) {
        setup.grade = settings[kGrade];
    }
    return setup;
}

Settings settingsPlaying(const Settings& settings, const GameSetup& setup) {
    Settings changed = settings.with(kMode, setup.mode)
                           .with(kLevel, setup.level())
                           .with(kGrid, setup.size.grid.kind);
    if (sizeOf(changed[kLevel], changed) != setup.size) {
        changed = changed.with(kLevel, Level::Custom)
                      .with(kCustomSize,
                            {{setup.size.grid.width, setup.size.grid.height}, setup.size.mines});
    }
    changed = withBbbvRange(changed, setup.size, setup.order.bbbv);
    if (setup.mode == Mode::Classic) {
        return changed.with(kClassicFirstClick, setup.firstClick);
    }
    if (gameSetupOf(changed).order != setup.order) {
        const QString order = orderKeyOf(setup);
        changed = changed.with(kOrder, order.isEmpty() ? kAnyKey : order);
    }
    return needsNoGuess(setup.mode) && setup.order.isEmpty() ? changed.with(kGrade, setup.grade)
                                                             : changed;
}

Settings settingsAdvised(const Settings& settings, const Insights& insights) {
    return settings.with(kWeakest,
                         insights.weakness ? keyOf(insights.weakness->line.idea) : QString());
}

Settings settingsDrilling(const Settings& settings, std::optional<Idea> idea) {
    return settings.with(kTrainPlace, TrainPlace::Drills)
        .with(kDrillIdea, idea ? keyOf(*idea) : kAnyKey);
}

Settings withBbbvRange(const Settings& settings, BoardSize size,
                       std::optional<BoardOrder::Range> range) {
    if (bbbvRangeIn(settings, size) == range) {
        return settings;
    }
    QStringList words = settings[kBbbvRanges].split(' ', Qt::SkipEmptyParts);
    words.removeIf([&](const QString& word) { return word.section(':', 0, 0) == wordOf(size); });
    if (range) {
        words << QString("%1:%2-%3").arg(wordOf(size)).arg(range->least).arg(range->most);
    }
    return settings.with(kBbbvRanges, words.join(' '));
}

QList<Figure> countersIn(const Settings& settings) {
    using enum Figure;
    const QStringList keys = settings[kCounters];
    QList<Figure> figures;
    for (const auto& [figure, key] : kFigureKeys) {
        if (keys.contains(keyText(kFigureKeys, figure))) {
            figures << figure;
        }
    }
    return figures.isEmpty() ? QList{Bbbv, BbbvPerSecond, Clicks, Efficiency, Pace} : figures;
}

bool fitsEditor(Grid grid) {
    return std::max(grid.width, grid.height) <= kLongestSketchSide;
}

QString textOf(const Sketch& sketch) {
    const auto* const layout = std::get_if<Layout>(&sketch);
    QString text = layout != nullptr ? "# layout\n" + layoutText(*layout)
                                     : positionText(std::get<Position>(sketch));
    return text.replace('\n', '|');
}

Sketch sketchOf(const QString& text) {
    try {
        std::stringbuf buffer(QString(text).replace('|', '\n').toStdString());
        LineReader lines(buffer, {});
        const bool isLayout = text.startsWith("# layout");
        if (const BoardText board = *readBoardText(lines, isLayout ? "*." : kPositionSymbols);
            fitsEditor(board.size.grid)) {
            return isLayout ? Sketch(layoutOf(board, lines)) : positionOf(board);
        }
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): it gives way to its default.
    }
    return Position(*sizeOf(Level::Beginner));
}

int tileSizeIn(const Settings& settings) {
    return settings[kWrapsBoard] && settings[kTileSize] == 0 ? kUsualFixedTile
                                                             : settings[kTileSize];
}

} // namespace surefoot::mines

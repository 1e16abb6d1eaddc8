#include "mines/page/mines_settings.h"

#include "mines/formats/size_text.h"

namespace surefoot::mines {
namespace {

BoardOrder orderIn(const Settings& settings) {
    const QString key = settings[kOrder];
    BoardOrder order{.stalls = settings[kLevel] == Level::Evil ? kEvilStalls : 0,
                     .idea = ideaOfKey(key == kWeakestKey ? settings[kWeakest] : key)};
    // Every board is rich in single numbers.
    if (order.idea && order.idea->family == Family::OneNumber) {
        order.idea.reset();
    }
    if (key != kAnyKey && !order.idea) {
        order.stalls = stallsForHardBoard(sizeOf(settings[kLevel], settings));
    }
    return order;
}

} // namespace

Setting<BoardSize> sizeSetting(const QString& key, BoardSize fallback) {
    const auto read = [](const QString& text) -> std::optional<BoardSize> {
        try {
            const std::optional<BoardSize> size = parseSize(text.trimmed().toLower());
            return size && size->mines < size->grid.tileCount() ? size : std::nullopt;
        } catch (const InputError&) {
            return std::nullopt;
        }
    };
    return {key, fallback, read, sizeText};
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

BoardSize sizeOf(Level level, const Settings& settings) {
    return level == Level::Custom ? settings[kCustomSize]
                                  : *sizeOf(level, settings[kTallBoards] == TallBoards::Sideways);
}

GameSetup gameSetupOf(const Settings& settings) {
    const Mode mode = settings[kMode];
    GameSetup setup{sizeOf(settings[kLevel], settings), mode,
                    firstClickIn(mode, settings[kClassicFirstClick])};
    if (needsNoGuess(mode)) {
        setup.order = orderIn(settings);
        setup.grade = setup.order.isEmpty() ? settings[kGrade] : std::nullopt;
    }
    return setup;
}

Settings settingsPlaying(const Settings& settings, const GameSetup& setup) {
    Settings changed = settings.with(kMode, setup.mode).with(kLevel, setup.level());
    if (sizeOf(changed[kLevel], changed) != setup.size) {
        changed = changed.with(kLevel, Level::Custom).with(kCustomSize, setup.size);
    }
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

bool wrapsBoard(const Settings& settings) {
    return settings[kWrapsBoard] && settings[kTileSize] > 0;
}

} // namespace surefoot::mines

#include "mines/page/mines_settings.h"

#include "mines/formats/size_text.h"

namespace surefoot::mines {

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
    return {sizeOf(settings[kLevel], settings), mode,
            firstClickIn(mode, settings[kClassicFirstClick]),
            mode == Mode::NoGuess ? settings[kGrade] : std::nullopt};
}

Settings settingsPlaying(const Settings& settings, const GameSetup& setup) {
    Settings changed = settings.with(kMode, setup.mode).with(kLevel, levelOf(setup.size));
    if (sizeOf(changed[kLevel], changed) != setup.size) {
        changed = changed.with(kLevel, Level::Custom).with(kCustomSize, setup.size);
    }
    if (setup.mode == Mode::Classic) {
        return changed.with(kClassicFirstClick, setup.firstClick);
    }
    return setup.mode == Mode::NoGuess ? changed.with(kGrade, setup.grade) : changed;
}

bool wrapsBoard(const Settings& settings) {
    return settings[kWrapsBoard] && settings[kTileSize] > 0;
}

} // namespace surefoot::mines

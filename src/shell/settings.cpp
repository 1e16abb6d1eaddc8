#include "shell/settings.h"

#include "mines/formats/size_text.h"
#include "mines/rules/keys.h"
#include "mines/view/board_view.h"
#include "presentation/theme.h"
#include "runtime/key_text.h"
#include "runtime/languages.h"
#include "shell/commands.h"

#include <QMap>

namespace surefoot {
namespace {

constexpr int kLongestWindowSide = 16384;

/// Names each stored value once, with what it may be, for both reading and writing.
template <typename Visitor>
void visitSettings(Settings& settings, Visitor&& visit) {
    visit.choice("mines/level", settings.level, mines::kLevelKeys);
    visit.boardSize("mines/customSize", settings.customSize);
    visit.flag("mines/sideways", settings.sideways);
    visit.choice("mines/mode", settings.mode, mines::kModeKeys);
    visit.choice("mines/classicFirstClick", settings.classicFirstClick, mines::kFirstClickKeys);
    visit.choice("mines/grade", settings.grade, mines::kGradeKeys);
    visit.flag("mines/clickChords", settings.controls.clickChords);
    visit.flag("mines/clickLiftsFlag", settings.controls.clickLiftsFlag);
    visit.flag("mines/questionMarks", settings.controls.questionMarks);
    visit.flag("mines/flagTool", settings.flagTool);
    visit.line("mines/playerName", settings.playerName);
    visit.number("mines/tileSize", settings.tileSize, mines::BoardView::kSmallestTile,
                 mines::BoardView::kLargestTile);
    visit.words("mines/lessonsDone", settings.lessonsDone);
    visit.choice("blocks/mode", settings.blocksMode, blocks::kModeKeys);
    visit.number("blocks/firstLevel", settings.firstLevel, 1, blocks::kHighestStart);
    visit.number("blocks/repeatDelay", settings.handling.repeatDelay, 0, blocks::Handling::kMost);
    visit.number("blocks/repeatInterval", settings.handling.repeatInterval, 0,
                 blocks::Handling::kMost);
    visit.number("blocks/softDropFactor", settings.handling.softDropFactor, 0,
                 blocks::Handling::kMost);
    visit.choice("candy/mode", settings.candyMode, candy::kModeKeys);
    visit.choice("candy/difficulty", settings.difficulty, candy::kDifficultyKeys);
    visit.flag("candy/introduced", settings.candyIntroduced);
    visit.text("look/theme", settings.theme, themeChoices());
    visit.flag("look/reducedMotion", settings.reducedMotion);
    visit.text("look/language", settings.language, languageCodes());
    visit.number("sound/volume", settings.volume, 0, 100);
    visit.flag("sound/muted", settings.muted);
    visit.number("window/width", settings.windowSize.rwidth(), 200, kLongestWindowSide);
    visit.number("window/height", settings.windowSize.rheight(), 200, kLongestWindowSide);
    visit.flag("window/maximized", settings.maximized);
    for (const Commands::Command& command : Commands::all()) {
        visit.keys(command.id, settings.keys);
    }
}

struct SettingsReader {
    const QSettings& file;

    QString stored(const char* key) const { return file.value(key).toString().trimmed().toLower(); }

    void flag(const char* key, bool& value) const {
        value = stored(key) == "true" || (value && stored(key) != "false");
    }

    void number(const char* key, int& value, int least, int most) const {
        bool valid = false;
        if (const int read = stored(key).toInt(&valid); valid && read >= least && read <= most) {
            value = read;
        }
    }

    void text(const char* key, QString& value, const QStringList& allowed) const {
        if (const QString read = file.value(key).toString(); allowed.contains(read)) {
            value = read;
        }
    }

    template <typename Value, std::size_t Count>
    void choice(const char* key, Value& value, const Keys<Value, Count>& keys) const {
        value = valueOf(keys, stored(key)).value_or(value);
    }

    void line(const char* key, QString& value) const {
        value = file.value(key, value).toStringList().join(", ");
    }

    void words(const char* key, QStringList& value) const {
        value = stored(key).split(' ', Qt::SkipEmptyParts);
    }

    void keys(const QString& id, KeyMap& changed) const {
        const QString text = file.value("keys/" + id).toStringList().join(',');
        if (text.isEmpty() || text == "default") {
            return;
        }
        const QList<QKeySequence> read =
            text == "none" ? QList<QKeySequence>() : QKeySequence::listFromString(text);
        if (std::all_of(read.begin(), read.end(), [](const QKeySequence& key) {
                return key.count() == 1 && key[0].key() != Qt::Key_unknown;
            })) {
            changed[id] = read;
        }
    }

    void boardSize(const char* key, mines::BoardSize& value) const {
        try {
            const std::optional<mines::BoardSize> read =
                file.contains(key) ? mines::parseSize(stored(key)) : std::nullopt;
            if (read && read->mines < read->grid.tileCount()) {
                value = *read;
            }
        } catch (const InputError&) {
            // Out of bounds: the default stands.
        }
    }
};

struct SettingsWriter {
    QMap<QString, QString> values;

    void flag(const char* key, bool value) { values[key] = value ? "true" : "false"; }

    void number(const char* key, int value, int /*least*/, int /*most*/) {
        values[key] = QString::number(value);
    }

    void text(const char* key, const QString& value, const QStringList& /*allowed*/) {
        values[key] = value;
    }

    template <typename Value, std::size_t Count>
    void choice(const char* key, Value value, const Keys<Value, Count>& keys) {
        values[key] = keyText(keys, value);
    }

    void line(const char* key, const QString& value) { values[key] = value; }

    void words(const char* key, const QStringList& value) { values[key] = value.join(' '); }

    void keys(const QString& id, const KeyMap& changed) {
        const QString text =
            changed[id].isEmpty() ? "none" : QKeySequence::listToString(changed[id]);
        values["keys/" + id] = changed.contains(id) ? text : "default";
    }

    void boardSize(const char* key, mines::BoardSize value) {
        values[key] = mines::sizeText(value);
    }
};

QMap<QString, QString> storedForm(Settings settings) {
    SettingsWriter writer;
    visitSettings(settings, writer);
    return writer.values;
}

} // namespace

QString accountName() {
#ifdef Q_OS_WIN
    return qEnvironmentVariable("USERNAME");
#else
    return qEnvironmentVariable("USER");
#endif
}

QStringList themeChoices() {
    return Theme::keys() + QStringList("system");
}

mines::GameSetup Settings::gameSetup() const {
    return {mines::sizeOf(level, sideways).value_or(customSize), mode,
            mines::firstClickIn(mode, classicFirstClick),
            mode == mines::Mode::NoGuess ? grade : std::nullopt};
}

Settings Settings::playing(const mines::GameSetup& setup) const {
    Settings changed = with(&Settings::mode, setup.mode);
    changed.level = mines::levelOf(setup.size);
    if (mines::sizeOf(changed.level, sideways) != setup.size) {
        changed.level = mines::Level::Custom;
        changed.customSize = setup.size;
    }
    if (setup.mode == mines::Mode::Classic) {
        changed.classicFirstClick = setup.firstClick;
    } else if (setup.mode == mines::Mode::NoGuess) {
        changed.grade = setup.grade;
    }
    return changed;
}

SettingsStore::SettingsStore()
    : file_(QSettings::IniFormat, QSettings::UserScope, "surefoot", "surefoot") {
    file_.setFallbacksEnabled(false);
}

SettingsStore::SettingsStore(const QString& path) : file_(path, QSettings::IniFormat) {}

Settings SettingsStore::load() const {
    Settings settings;
    visitSettings(settings, SettingsReader{file_});
    return settings;
}

void SettingsStore::save(const Settings& before, const Settings& after) {
    if (before == after) {
        return;
    }
    const QMap<QString, QString> old = storedForm(before);
    const QMap<QString, QString> changed = storedForm(after);
    for (auto entry = changed.begin(); entry != changed.end(); ++entry) {
        if (entry.value() != old[entry.key()]) {
            file_.setValue(entry.key(), entry.value());
        }
    }
    file_.setValue("version", std::max(kVersion, file_.value("version").toInt()));
    file_.sync();
    if (file_.status() == QSettings::AccessError && !std::exchange(failed_, true)) {
        emit writingFailed(file_.fileName());
    }
}

} // namespace surefoot

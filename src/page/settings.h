#pragma once

#include "runtime/key_text.h"

#include <QMap>
#include <QStringList>

#include <functional>

namespace surefoot {

/// One setting's key and value, as the file holds them.
using StoredSetting = std::pair<QString, QString>;

/// Everything about one setting: its stored key, its default, and what it may be.
template <typename Type>
struct Setting {
    using Value = Type;

    QString key;
    Value fallback;
    /// Empty for a text that is damaged or out of range.
    std::function<std::optional<Value>(const QString&)> read;
    std::function<QString(const Value&)> write;

    StoredSetting operator()(const Value& value) const { return {key, write(value)}; }
};

struct NumberSetting : Setting<int> {
    int least = 0;
    int most = 0;
};

template <typename Value>
struct ChoiceSetting : Setting<Value> {
    /// In the order in which they are offered.
    QList<Value> values;
};

Setting<bool> flagSetting(const QString& key, bool fallback = false);
NumberSetting numberSetting(const QString& key, int fallback, int least, int most);
Setting<QString> textSetting(const QString& key, const QString& fallback);
/// Words in lower case, with spaces between them.
Setting<QStringList> wordsSetting(const QString& key);
ChoiceSetting<QString> choiceSetting(const QString& key, const QString& fallback,
                                     const QStringList& values);

template <typename Value, std::size_t Count>
ChoiceSetting<Value> choiceSetting(const QString& key, Value fallback,
                                   const Keys<Value, Count>& keys) {
    ChoiceSetting<Value> setting{
        {key, fallback,
         [keys](const QString& text) { return valueOf(keys, text.trimmed().toLower()); },
         [keys](const Value& value) { return keyText(keys, value); }}};
    for (const Keyed<Value>& entry : keys) {
        setting.values << entry.value;
    }
    return setting;
}

/// The player's settings, as texts by key. Each part of the program reads its own, so this class
/// knows none of them.
class Settings {
public:
    Settings() = default;
    Settings(std::initializer_list<StoredSetting> values) : texts_(values) {}
    explicit Settings(QMap<QString, QString> texts) : texts_(std::move(texts)) {}

    /// A value that is missing, damaged or out of range gives way to its default.
    template <typename Value>
    Value operator[](const Setting<Value>& setting) const {
        const auto text = texts_.constFind(setting.key);
        return text == texts_.cend() ? setting.fallback
                                     : setting.read(*text).value_or(setting.fallback);
    }

    template <typename Value>
    Settings with(const Setting<Value>& setting,
                  const typename Setting<Value>::Value& value) const {
        Settings changed = *this;
        if ((*this)[setting] != value) {
            changed.texts_[setting.key] = setting.write(value);
        }
        return changed;
    }

    const QMap<QString, QString>& texts() const { return texts_; }
    bool operator==(const Settings&) const = default;

private:
    QMap<QString, QString> texts_;
};

// The settings that both the window and the games read.

inline const auto kReducedMotion = flagSetting("look/reducedMotion");
/// The speed players' figures show in results and records.
inline const auto kSpeedFigures = flagSetting("look/speedFigures");
/// Which of them, by their keys. With none, the usual ones do.
inline const auto kCounters = wordsSetting("look/counters");
/// The window is as small as a board of a fixed tile size allows.
inline const auto kWrapsBoard = flagSetting("window/wrapsBoard");

} // namespace surefoot

#include "page/settings.h"

namespace surefoot {

Setting<bool> flagSetting(const QString& key, bool fallback) {
    constexpr Keys<bool, 2> kTruthKeys{{{true, "true"}, {false, "false"}}};
    return {choiceSetting(key, fallback, kTruthKeys)};
}

NumberSetting numberSetting(const QString& key, int fallback, int least, int most) {
    const auto read = [least, most](const QString& text) {
        bool valid = false;
        const int number = text.toInt(&valid);
        return valid && number >= least && number <= most ? std::optional(number) : std::nullopt;
    };
    return {{key, fallback, read, [](int number) { return QString::number(number); }}, least, most};
}

Setting<QString> textSetting(const QString& key, const QString& fallback) {
    const auto same = [](const QString& text) { return text; };
    return {key, fallback, same, same};
}

Setting<QStringList> wordsSetting(const QString& key) {
    return {key,
            {},
            [](const QString& text) { return text.toLower().split(' ', Qt::SkipEmptyParts); },
            [](const QStringList& words) { return words.join(' '); }};
}

ChoiceSetting<QString> choiceSetting(const QString& key, const QString& fallback,
                                     const QStringList& values) {
    ChoiceSetting<QString> setting{textSetting(key, fallback), values};
    setting.read = [values](const QString& text) {
        return values.contains(text) ? std::optional(text) : std::nullopt;
    };
    return setting;
}

} // namespace surefoot

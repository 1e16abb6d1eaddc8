#pragma once

#include "core/keys.h"
#include "shell/settings.h"

#include <QCoreApplication>
#include <QString>

namespace surefoot {

/// What things are called in the player's language.
class Names {
    Q_DECLARE_TR_FUNCTIONS(surefoot::Names)

public:
    static QString of(GameKind kind);
    static QString of(mines::Level level);
    static QString of(mines::Mode mode);
    static QString of(mines::BoardKind kind);
    static QString of(mines::Grade grade);
    /// "30×16, 99 mines"
    static QString of(mines::BoardSize size);
    static QString promiseOf(mines::BoardKind kind);
    /// To the millisecond.
    static QString ofTime(Milliseconds time);
    /// "48/112" while part of it is left.
    static QString ofBbbv(const mines::Measures& measures);
    static QString ofDaily();
    static QString ofOpenedBoard();
    static QString ofReplay();
    static QString ofSecondsPlayed();
    /// A menu's text as plain words.
    static QString withoutMnemonic(QString text);
    /// Those that are not empty, with dots between them.
    static QString joined(QStringList parts);

    /// In the order of themeChoices(), of languageChoices(), and of the keys given.
    static QStringList ofThemes();
    static QStringList ofLanguages();

    template <typename Value, std::size_t Count>
    static QStringList ofAll(const Keys<Value, Count>& keys) {
        QStringList names;
        for (const auto& entry : keys) {
            names << of(entry.value);
        }
        return names;
    }
};

} // namespace surefoot

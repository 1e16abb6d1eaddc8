#pragma once

#include "core/stopwatch.h"

#include <QCoreApplication>
#include <QStringList>

namespace surefoot {

/// Words that all games share, in the player's language.
class Names {
    Q_DECLARE_TR_FUNCTIONS(surefoot::Names)

public:
    /// To the millisecond.
    static QString ofTime(Milliseconds time);
    static QString ofReplay();
    static QString ofSecondsPlayed();
    /// A menu's text as plain words.
    static QString withoutMnemonic(QString text);
    /// Those that are not empty, with dots between them.
    static QString joined(QStringList parts);
};

} // namespace surefoot

#pragma once

#include "mines/speed/race.h"

#include <QByteArray>
#include <QString>

namespace surefoot::mines {

constexpr auto kChallengeSuffix = "sfrace";

/// A board that someone has won, for another to race them on.
struct Challenge {
    Layout board;
    Rival rival;

    bool operator==(const Challenge&) const = default;
};

/// Against any replay that has opened a tile.
Challenge challengeOf(const Replay& replay, const QString& player, bool assisted);

/// A line for chat, with all but the replay.
QString challengeCode(const Challenge& challenge);
/// Empty if the text holds no such code. Throws InputError for one that is mistyped or cut short.
std::optional<Challenge> parseChallengeCode(const QString& text);

/// The code, and the replay as EVF. Throws InputError for a game that EVF cannot hold.
QByteArray writeChallengeFile(const Challenge& challenge);
bool looksLikeChallengeFile(const QByteArray& bytes);
/// Throws InputError.
Challenge readChallengeFile(const QByteArray& bytes, const QString& name);

} // namespace surefoot::mines

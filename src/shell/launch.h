#pragma once

#include "mines/formats/board_file.h"
#include "mines/formats/provenance.h"
#include "shell/settings.h"

#include <QStringList>

#include <cstdint>
#include <optional>

namespace surefoot {

/// How the window starts.
struct Launch {
    /// The stored settings, with the flags laid over them for this run.
    Settings settings;
    std::optional<std::uint64_t> seed;
    std::optional<mines::BoardFile> board;
    /// No board was asked for, so the last unfinished game comes back.
    bool resumes = false;
    std::optional<GameKind> game;
    /// Why the file cannot be opened, for the window to say.
    QString failure;
    /// Of `board`, if that is a replay.
    mines::Provenance provenance;
};

/// Empty if it has printed the help or the version instead. Throws InputError.
std::optional<Launch> parseLaunch(const QStringList& arguments, const Settings& stored);

} // namespace surefoot

#pragma once

#include "page/game_descriptor.h"

namespace surefoot {

/// Empty if it has printed the help or the version instead. Throws InputError.
std::optional<Launch> parseLaunch(const QStringList& arguments, const Settings& stored,
                                  const Games& games);

} // namespace surefoot

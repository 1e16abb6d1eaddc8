#pragma once

#include <QString>

#include <optional>

namespace surefoot {

/// Where the history and the settings go in place of the system's folders. On Windows that is a
/// folder named "data" beside the program, or else "surefoot" in the one that `variable` names,
/// as XDG_DATA_HOME and XDG_CONFIG_HOME do by themselves elsewhere.
std::optional<QString> chosenFolder(const char* variable);

} // namespace surefoot

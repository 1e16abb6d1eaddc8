#pragma once

#include <map>
#include <span>
#include <string_view>

namespace surefoot::fit {

/// Reads flags that each take a whole number from 1 up. False, after saying why, if one is wrong.
bool readFlags(std::span<char*> arguments, const std::map<std::string_view, int*>& flags,
               std::string_view usage);

} // namespace surefoot::fit

#include "tools/fit/flags.h"

#include <charconv>
#include <iostream>

namespace surefoot::fit {

bool readFlags(std::span<char*> arguments, const std::map<std::string_view, int*>& flags,
               std::string_view usage) {
    for (std::size_t index = 1; index < arguments.size(); index += 2) {
        const auto flag = flags.find(arguments[index]);
        if (flag == flags.end()) {
            std::cerr << "Unknown flag " << arguments[index] << '\n' << usage;
            return false;
        }
        const std::string_view text = index + 1 < arguments.size() ? arguments[index + 1] : "";
        const char* const end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data(), end, *flag->second);
        const int most = flag->first == "--threads" ? 1024 : 1'000'000'000;
        if (error != std::errc() || stop != end || *flag->second < 1 || *flag->second > most) {
            std::cerr << flag->first << " takes a whole number from 1 to " << most << '\n';
            return false;
        }
    }
    return true;
}

} // namespace surefoot::fit

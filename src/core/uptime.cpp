#include "core/uptime.h"

#include <chrono>
#include <ctime>

namespace surefoot {

Milliseconds uptime() {
#ifdef __linux__
    // Unlike on Windows and macOS, the steady clock stands still here during a sleep.
    timespec now{};
    clock_gettime(CLOCK_BOOTTIME, &now);
    return Milliseconds{now.tv_sec} * 1000 + now.tv_nsec / 1'000'000;
#else
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
#endif
}

} // namespace surefoot

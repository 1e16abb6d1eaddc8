#pragma once

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <map>
#include <mutex>
#include <stop_token>
#include <thread>
#include <type_traits>
#include <vector>

namespace surefoot {

/// Runs `make(index, stop)` for each index below `count` on `threads` threads, and hands the
/// results to `take` in order on the calling thread, which may throw to end the run. The outcome
/// is the same with any number of threads. `make` must not throw.
template <typename Make, typename Take>
void produceInOrder(std::int64_t count, int threads, Make make, Take take) {
    if (threads <= 1 || count <= 1) {
        for (std::int64_t index = 0; index < count; ++index) {
            take(make(index, std::stop_token{}));
        }
        return;
    }

    // Workers stay this close to the reader, which bounds the memory held by waiting results.
    const std::int64_t lead = std::int64_t{threads} * 8;
    std::mutex mutex;
    std::condition_variable_any changed;
    std::map<std::int64_t, std::invoke_result_t<Make, std::int64_t, std::stop_token>> ready;
    std::int64_t claimed = 0;
    std::int64_t taken = 0;

    const auto work = [&](const std::stop_token& stop) {
        std::unique_lock lock(mutex);
        while (changed.wait(lock, stop, [&] { return claimed < taken + lead; }) &&
               claimed < count && !stop.stop_requested()) {
            const std::int64_t index = claimed++;
            lock.unlock();
            auto result = make(index, stop);
            lock.lock();
            ready.emplace(index, std::move(result));
            changed.notify_all();
        }
    };
    std::vector<std::jthread> workers;
    for (std::int64_t started = 0; started < std::min<std::int64_t>(threads, count); ++started) {
        workers.emplace_back(work);
    }

    for (std::int64_t index = 0; index < count; ++index) {
        std::unique_lock lock(mutex);
        changed.wait(lock, [&] { return ready.contains(index); });
        auto entry = ready.extract(index);
        taken = index + 1;
        lock.unlock();
        changed.notify_all();
        take(std::move(entry.mapped()));
    }
}

} // namespace surefoot

#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace surefoot {

/// The stable, untranslated name of an enum's value, as flags and stored settings spell it.
template <typename Value>
struct Keyed {
    Value value;
    std::string_view key;
};

template <typename Value, std::size_t Count>
using Keys = std::array<Keyed<Value>, Count>;

/// Every value has a key, and so a place.
template <typename Value, std::size_t Count>
constexpr int placeOf(const Keys<Value, Count>& keys, Value value) {
    int place = 0;
    while (keys.at(place).value != value) {
        ++place;
    }
    return place;
}

template <typename Value, std::size_t Count>
constexpr std::string_view keyOf(const Keys<Value, Count>& keys, Value value) {
    return keys[placeOf(keys, value)].key;
}

template <typename Value, std::size_t Count>
constexpr std::optional<Value> valueOf(const Keys<Value, Count>& keys, std::string_view key) {
    for (const auto& entry : keys) {
        if (entry.key == key) {
            return entry.value;
        }
    }
    return std::nullopt;
}

} // namespace surefoot

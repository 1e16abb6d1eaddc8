#pragma once

#include "core/keys.h"

#include <QString>

namespace surefoot {

/// A value's stable key, as Qt's text.
template <typename Value, std::size_t Count>
QString keyText(const Keys<Value, Count>& keys, const Value& value) {
    return QString::fromUtf8(keyOf(keys, value));
}

template <typename Value, std::size_t Count>
std::optional<Value> valueOf(const Keys<Value, Count>& keys, const QString& key) {
    return valueOf(keys, std::string_view(key.toStdString()));
}

} // namespace surefoot

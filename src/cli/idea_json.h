#pragma once

#include "mines/coach/idea.h"
#include "runtime/key_text.h"

#include <QJsonObject>

namespace surefoot::cli {

/// Adds the fields `pattern` and `family`, which are null where there is none.
inline QJsonObject withIdea(QJsonObject object, const std::optional<mines::Idea>& idea) {
    object["family"] = idea ? QJsonValue(keyText(mines::kFamilyKeys, idea->family)) : QJsonValue();
    object["pattern"] = idea && idea->pattern
                            ? QJsonValue(keyText(mines::kPatternKeys, *idea->pattern))
                            : QJsonValue();
    return object;
}

} // namespace surefoot::cli

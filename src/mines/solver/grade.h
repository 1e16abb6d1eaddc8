#pragma once

#include "core/keys.h"
#include "mines/solver/deducer.h"

#include <optional>

namespace surefoot::mines {

/// The hardest logic that a no-guess board needs. In a request, none stands for any.
using Grade = std::optional<Logic>;

constexpr Keys<Grade, 5> kGradeKeys{{
    {std::nullopt, "any"},
    {Logic::OneNumber, "one-number"},
    {Logic::TwoNumbers, "two-numbers"},
    {Logic::Chain, "chains"},
    {Logic::MineCount, "mine-count"},
}};

} // namespace surefoot::mines

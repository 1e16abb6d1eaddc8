#pragma once

#include "mines/coach/hint.h"

#include <string>

namespace surefoot::test {

/// Checks each step or case of a hint's proof from nothing but what it cites, and shares no logic
/// with the coach. Returns the first fault, or nothing.
std::string faultInProof(const mines::Hint& hint, const mines::Position& position);

} // namespace surefoot::test

#include "tools/fit/named_weights.h"

#include <iomanip>
#include <sstream>

namespace surefoot::fit {

std::string definitionOf(const mines::Weights& weights) {
    std::ostringstream text;
    text << std::setprecision(4) << "inline constexpr Weights kFittedWeights{\n";
    for (const auto& [name, member] : kNamedWeights) {
        text << "    ." << name << " = " << weights.*member << ",\n";
    }
    text << "};\n";
    return text.str();
}

} // namespace surefoot::fit

#pragma once

#include <QByteArrayList>

#include <functional>
#include <vector>

namespace surefoot::test {

struct FuzzTarget {
    QByteArray name;
    /// Valid inputs to start from.
    std::function<QByteArrayList()> seeds;
    /// Throws InputError to refuse the bytes. Any other exception is a finding.
    std::function<void(const QByteArray&)> read;
};

/// One for each reader. `./dev fuzz` and the mutation test both run them all.
std::vector<FuzzTarget> fuzzTargets();

} // namespace surefoot::test

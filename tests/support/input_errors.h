#pragma once

#include "runtime/input_error.h"

#include <QTest>

namespace surefoot::test {

/// The message of the InputError that `work` throws, or nothing.
template <typename Work>
QString errorOf(Work work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

} // namespace surefoot::test

#define VERIFY_REFUSED(expression, words)                                                          \
    do {                                                                                           \
        const QString refusal = surefoot::test::errorOf([&] { expression; });                      \
        QVERIFY2(refusal.contains(words), qPrintable("The error was: " + refusal));                \
    } while (false)

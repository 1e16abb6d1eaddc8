#pragma once

#include "runtime/input_error.h"

#include <QByteArray>
#include <QCoreApplication>

#include <cstdint>

namespace surefoot::records {

/// Appends a number in as few bytes as it needs: zigzag, then seven bits a byte, lowest first.
void appendNumber(QByteArray& bytes, std::int64_t number);

/// Reads a recording. Whatever does not fit throws an InputError.
class RecordingReader {
    Q_DECLARE_TR_FUNCTIONS(surefoot::records::RecordingReader)

public:
    /// About 35 years, which keeps every sum of times far from overflow.
    static constexpr std::int64_t kLongestTime = std::int64_t{1} << 40;

    explicit RecordingReader(QByteArrayView bytes) : bytes_(bytes) {}

    bool atEnd() const { return bytes_.isEmpty(); }
    /// Reads the format's version, and refuses one past `newest`.
    int version(int newest);
    std::int64_t number(std::int64_t least, std::int64_t most);
    int integer(int least, int most) { return static_cast<int>(number(least, most)); }
    bool flag() { return number(0, 1) != 0; }
    QByteArrayView take(qsizetype count);

    template <typename Enum>
    Enum choice(Enum last) {
        return static_cast<Enum>(number(0, static_cast<int>(last)));
    }

    static InputError damaged();

private:
    QByteArrayView bytes_;
};

} // namespace surefoot::records

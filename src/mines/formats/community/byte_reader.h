#pragma once

#include "runtime/input_error.h"

#include <QByteArrayView>
#include <QCoreApplication>

#include <cstdint>

namespace surefoot::mines {

/// Big-endian fields, one after another. Reading past the end throws an InputError.
class ByteReader {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::ByteReader)

public:
    /// The bytes must outlive it. `name` stands in errors.
    ByteReader(QByteArrayView bytes, QString name) : bytes_(bytes), name_(std::move(name)) {}

    int u8() { return static_cast<int>(number(1)); }
    int u16() { return static_cast<int>(number(2)); }
    int u24() { return static_cast<int>(number(3)); }
    int i16() { return static_cast<std::int16_t>(number(2)); }
    std::uint32_t u32() { return number(4); }

    std::uint64_t u64() {
        const std::uint64_t high = u32();
        return high << 32 | u32();
    }

    QByteArrayView take(qint64 count);
    void skip(qint64 count) { take(count); }
    /// Text that ends in a zero byte.
    QByteArrayView text();
    void skipTexts(int count);
    /// Takes the next bytes as a reader of their own, whose offsets are still the file's.
    ByteReader section(qint64 count);

    qsizetype offset() const { return offset_; }
    QByteArrayView rest() const { return bytes_.sliced(offset_); }

    /// At the field that was read last.
    InputError error(const QString& cause) const { return errorAt(lastField_, cause); }
    InputError errorAt(qsizetype offset, const QString& cause) const;

private:
    std::uint32_t number(int size);

    QByteArrayView bytes_;
    QString name_;
    qsizetype offset_ = 0;
    qsizetype lastField_ = 0;
};

} // namespace surefoot::mines

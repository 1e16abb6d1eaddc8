#pragma once

#include <QByteArray>
#include <QString>

#include <cstdint>

namespace surefoot::mines {

/// Big-endian fields, one after another. A negative value is written in two's complement.
class ByteWriter {
public:
    ByteWriter& u8(std::int64_t value) { return number(value, 1); }
    ByteWriter& u16(std::int64_t value) { return number(value, 2); }
    ByteWriter& u24(std::int64_t value) { return number(value, 3); }
    ByteWriter& u32(std::int64_t value) { return number(value, 4); }
    ByteWriter& u64(std::int64_t value) { return number(value, 8); }

    ByteWriter& raw(QByteArrayView bytes) {
        bytes_.append(bytes);
        return *this;
    }
    /// As UTF-8, ending in a zero byte.
    ByteWriter& text(QString text) { return raw(text.remove(QChar()).toUtf8()).zeros(1); }
    ByteWriter& zeros(qsizetype count) { return raw(QByteArray(count, 0)); }

    const QByteArray& bytes() const { return bytes_; }

private:
    ByteWriter& number(std::int64_t value, int size) {
        while (size-- > 0) {
            bytes_ += static_cast<char>(value >> (8 * size));
        }
        return *this;
    }

    QByteArray bytes_;
};

} // namespace surefoot::mines

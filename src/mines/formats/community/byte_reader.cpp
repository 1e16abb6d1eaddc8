#include "mines/formats/community/byte_reader.h"

#include "mines/formats/community/faults.h"

namespace surefoot::mines {

QByteArrayView ByteReader::take(qint64 count) {
    if (count < 0 || count > bytes_.size() - offset_) {
        throw errorAt(bytes_.size(), Fault::endsEarly());
    }
    lastField_ = offset_;
    offset_ += count;
    return bytes_.sliced(lastField_, count);
}

QByteArrayView ByteReader::text() {
    const QByteArrayView start = rest();
    while (u8() != 0) {
    }
    return start.chopped(rest().size() + 1);
}

void ByteReader::skipTexts(int count) {
    for (; count > 0; --count) {
        text();
    }
}

ByteReader ByteReader::section(qint64 count) {
    skip(count);
    ByteReader part = *this;
    part.bytes_ = bytes_.first(offset_);
    part.offset_ = lastField_;
    return part;
}

InputError ByteReader::errorAt(qsizetype offset, const QString& cause) const {
    return InputError(tr("%1, byte %2: %3").arg(name_, QString::number(offset), cause));
}

std::uint32_t ByteReader::number(int size) {
    std::uint32_t value = 0;
    for (const char byte : take(size)) {
        value = value << 8 | static_cast<std::uint8_t>(byte);
    }
    return value;
}

} // namespace surefoot::mines

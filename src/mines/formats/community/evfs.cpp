#include "mines/formats/community/evfs.h"

#include "mines/formats/community/byte_reader.h"
#include "mines/formats/community/evf.h"
#include "mines/formats/community/faults.h"
#include "mines/formats/file_bytes.h"

#include <QIODevice>

namespace surefoot::mines {
namespace {

constexpr qsizetype kLongestMemberName = 1000;

} // namespace

// An EVF of version 0 begins with the same byte, but has no such name and length after it.
bool looksLikeEvfs(const QByteArray& head) {
    try {
        ByteReader reader(head, {});
        const int version = reader.u8();
        const int checksumLength = reader.u16();
        const QByteArrayView name = reader.text();
        const std::uint32_t length = reader.u32();
        return version == 0 && checksumLength <= 1024 && !name.isEmpty() &&
               std::ranges::none_of(name, [](char byte) { return byte >= 0 && byte < ' '; }) &&
               length > 0 && length <= kLargestFile && looksLikeEvf(reader.take(1).toByteArray());
    } catch (const InputError&) {
        return false;
    }
}

EvfsReader::EvfsReader(QIODevice& device, QString name) : device_(device), name_(std::move(name)) {
    const QByteArray head = take(3);
    ByteReader reader(head, name_);
    if (const int version = reader.u8(); version != 0) {
        throw reader.error(Fault::unknownVersion("EVFS", version));
    }
    checksumLength_ = reader.u16();
}

QByteArray EvfsReader::take(qint64 count) {
    const qint64 offset = device_.pos();
    QByteArray bytes = device_.read(count);
    if (bytes.size() < count) {
        throw ByteReader({}, name_).errorAt(offset, Fault::endsEarly());
    }
    return bytes;
}

std::optional<EvfsReader::Member> EvfsReader::next() {
    if (device_.atEnd()) {
        return std::nullopt;
    }
    const qint64 offset = device_.pos();
    const qsizetype nameLength = device_.peek(kLongestMemberName).indexOf('\0');
    const QByteArray head = take(nameLength + 1 + 4);
    ByteReader reader(head, name_);
    const QString name = QString::fromUtf8(reader.take(nameLength + 1));
    const std::uint32_t length = reader.u32();
    if (nameLength < 0 || length > kLargestFile) {
        throw reader.errorAt(offset, nameLength < 0 ? Fault::endsEarly()
                                                    : Fault::invalid(QString::number(length)));
    }
    Member member{name_ + " (" + plainName(name) + ')', take(length)};
    take(checksumLength_);
    return member;
}

} // namespace surefoot::mines

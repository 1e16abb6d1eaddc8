#include "records/bytes.h"

#include <limits>

namespace surefoot::records {

void appendNumber(QByteArray& bytes, std::int64_t number) {
    auto rest = static_cast<std::uint64_t>(number) << 1 ^ static_cast<std::uint64_t>(number >> 63);
    for (; rest >= 0x80; rest >>= 7) {
        bytes.append(static_cast<char>(rest | 0x80));
    }
    bytes.append(static_cast<char>(rest));
}

int RecordingReader::version(int newest) {
    const int found = integer(1, std::numeric_limits<int>::max());
    if (found > newest) {
        throw InputError(tr("This game was stored by a newer version of Surefoot."));
    }
    return found;
}

std::int64_t RecordingReader::number(std::int64_t least, std::int64_t most) {
    std::uint64_t zigzag = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const auto byte = static_cast<std::uint8_t>(take(1).front());
        zigzag |= static_cast<std::uint64_t>(byte & 0x7f) << shift;
        if (byte < 0x80) {
            const auto value = static_cast<std::int64_t>(zigzag >> 1 ^ (0 - (zigzag & 1)));
            if (value < least || value > most) {
                break;
            }
            return value;
        }
    }
    throw damaged();
}

QByteArrayView RecordingReader::take(qsizetype count) {
    if (count > bytes_.size()) {
        throw damaged();
    }
    const QByteArrayView taken = bytes_.first(count);
    bytes_ = bytes_.sliced(count);
    return taken;
}

InputError RecordingReader::damaged() {
    return InputError(tr("The record of this game is damaged."));
}

} // namespace surefoot::records

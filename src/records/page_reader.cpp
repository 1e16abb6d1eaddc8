#include "records/page_reader.h"

#include <QSet>

#include <bit>
#include <optional>

// The layout is that of https://www.sqlite.org/fileformat2.html.

namespace surefoot::records {
namespace {

/// Reads from bytes that may be anything. Past their end it fails, and gives zeros.
class PageCursor {
public:
    PageCursor(QByteArrayView bytes, qint64 place) : rest_(bytes) { take(place); }

    bool hasFailed() const { return failed_; }
    bool atEnd() const { return rest_.isEmpty(); }
    qint64 left() const { return rest_.size(); }

    QByteArrayView take(qint64 count) {
        failed_ = failed_ || count < 0 || count > rest_.size();
        const QByteArrayView taken = rest_.first(failed_ ? 0 : count);
        rest_ = failed_ ? QByteArrayView() : rest_.sliced(count);
        return taken;
    }

    qint64 number(int size, bool isSigned = false) {
        const QByteArrayView bytes = take(size);
        quint64 value = isSigned && !bytes.isEmpty() && uchar(bytes[0]) >= 0x80 ? ~0ULL : 0;
        for (const char byte : bytes) {
            value = value << 8 | uchar(byte);
        }
        return static_cast<qint64>(value);
    }

    qint64 varint() {
        quint64 value = 0;
        for (int place = 0; place < 8; ++place) {
            const auto byte = static_cast<quint64>(number(1));
            value = value << 7 | (byte & 0x7f);
            if (byte < 0x80) {
                return static_cast<qint64>(value);
            }
        }
        return static_cast<qint64>(value << 8 | static_cast<quint64>(number(1)));
    }

private:
    QByteArrayView rest_;
    bool failed_ = false;
};

std::optional<QVariantList> valuesInRecord(const QByteArray& record) {
    PageCursor body(record, 0);
    const qint64 headerSize = body.varint();
    if (headerSize < 2) {
        return std::nullopt;
    }
    PageCursor types(body.take(headerSize - (record.size() - body.left())), 0);
    QVariantList values;
    while (!types.atEnd() && !body.hasFailed()) {
        constexpr int kIntegerSizes[] = {1, 2, 3, 4, 6, 8};
        const qint64 type = types.varint();
        if (type == 0) {
            values << QVariant();
        } else if (type >= 1 && type <= 6) {
            values << body.number(kIntegerSizes[type - 1], true);
        } else if (type == 8 || type == 9) {
            values << type - 8;
        } else if (type >= 12) {
            const QByteArrayView bytes = body.take((type - 12) / 2);
            values << (type % 2 == 0 ? QVariant(bytes.toByteArray())
                                     : QVariant(QString::fromUtf8(bytes)));
        } else {
            return std::nullopt;
        }
    }
    const bool fits = !types.hasFailed() && !body.hasFailed() && body.atEnd();
    return fits ? std::optional(values) : std::nullopt;
}

class PageFile {
public:
    explicit PageFile(QIODevice& file) : file_(file) {
        const QByteArray header = page(1);
        const auto stated = static_cast<quint64>(PageCursor(header, 16).number(2));
        if (header.startsWith("SQLite format 3") && std::has_single_bit(stated) &&
            (stated == 1 || stated >= 512)) {
            size_ = stated == 1 ? 65'536 : static_cast<qint64>(stated);
        }
        count_ = (file.size() + size_ - 1) / size_;
    }

    qint64 count() const { return count_; }

    /// From 1. Short or empty past the end of the file.
    QByteArray page(qint64 number) {
        return number >= 1 && number <= count_ && file_.seek((number - 1) * size_)
                   ? file_.read(size_)
                   : QByteArray();
    }

    /// They may still hold rows that were deleted. None if their list does not add up.
    QSet<qint64> freePages() {
        const QByteArray header = page(1);
        QSet<qint64> free;
        QSet<qint64> trunks;
        for (qint64 trunk = PageCursor(header, 32).number(4);
             trunk != 0 && !trunks.contains(trunk);) {
            trunks << trunk;
            const QByteArray bytes = page(trunk);
            PageCursor list(bytes, 0);
            trunk = list.number(4);
            for (qint64 left = list.number(4); left > 0 && !list.hasFailed(); --left) {
                free << list.number(4);
            }
        }
        free += trunks;
        return free.size() == PageCursor(header, 36).number(4) ? free : QSet<qint64>();
    }

    /// What does not fit the cell goes on in a chain of pages. Empty if any of it is missing.
    QByteArray record(PageCursor& cell, qint64 length) {
        if (length < 0 || length > count_ * size_) {
            return {};
        }
        const qint64 most = size_ - 35;
        const qint64 least = (size_ - 12) * 32 / 255 - 23;
        const qint64 spare = least + (length - least) % (size_ - 4);
        const qint64 inCell = length <= most ? length : (spare <= most ? spare : least);
        QByteArray bytes = cell.take(inCell).toByteArray();
        qint64 next = inCell < length ? cell.number(4) : 0;
        while (bytes.size() < length && !cell.hasFailed()) {
            const QByteArray more = page(next);
            PageCursor chain(more, 0);
            next = chain.number(4);
            bytes += chain.take(std::min<qint64>(size_ - 4, length - bytes.size()));
            if (chain.hasFailed()) {
                return {};
            }
        }
        return cell.hasFailed() || next != 0 ? QByteArray() : bytes;
    }

private:
    QIODevice& file_;
    qint64 size_ = 4096;
    qint64 count_ = 1;
};

} // namespace

void forEachRowInPages(QIODevice& file,
                       const std::function<void(qint64, const QVariantList&)>& visit) {
    PageFile pages(file);
    const QSet<qint64> free = pages.freePages();
    // The first page holds only the schema.
    for (qint64 number = 2; number <= pages.count(); ++number) {
        const QByteArray page = pages.page(number);
        // Indexes and inner pages hold no rows. Any other may be a leaf whose first byte is harmed.
        const qint64 type = PageCursor(page, 0).number(1);
        if (type == 2 || type == 5 || type == 10 || free.contains(number)) {
            continue;
        }
        const qint64 cells = PageCursor(page, 3).number(2);
        PageCursor places(page, 8);
        for (qint64 read = 0; read < cells && !places.atEnd(); ++read) {
            PageCursor cell(page, places.number(2));
            const qint64 length = cell.varint();
            const qint64 id = cell.varint();
            if (const auto values = valuesInRecord(pages.record(cell, length))) {
                visit(id, *values);
            } else if (type != 13) {
                break;
            }
        }
    }
}

} // namespace surefoot::records

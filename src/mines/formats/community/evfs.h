#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

class QIODevice;

namespace surefoot::mines {

/// For the first bytes of a file.
bool looksLikeEvfs(const QByteArray& head);

/// Reads a set of Metasweeper's replays one at a time, so the set may be of any size.
class EvfsReader {
public:
    struct Member {
        /// The set's name and its own, for errors.
        QString name;
        QByteArray evf;
    };

    /// The device outlives it. Throws InputError.
    EvfsReader(QIODevice& device, QString name);

    /// Empty at the end. Throws InputError, after which no more can be found.
    std::optional<Member> next();

private:
    QByteArray take(qint64 count);

    QIODevice& device_;
    QString name_;
    int checksumLength_ = 0;
};

} // namespace surefoot::mines

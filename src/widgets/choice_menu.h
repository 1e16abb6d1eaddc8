#pragma once

#include <QMap>
#include <QMenu>
#include <QStringList>

#include <functional>

namespace surefoot {

struct Choices {
    QStringList texts;
    /// -1 for none.
    qsizetype current = -1;
    /// The titles of submenus, by the place of their first choice. Each runs up to the next.
    QMap<qsizetype, QString> groups;
    /// What each choice means, if that needs saying.
    QStringList tips;
};

/// Makes `menu` a list of choices that is filled each time it opens, so that it is never out of
/// date and costs nothing at start-up.
void offerChoices(QMenu& menu, std::function<Choices()> list, std::function<void(int)> choose);

} // namespace surefoot

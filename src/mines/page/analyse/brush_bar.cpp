#include "mines/page/analyse/brush_bar.h"

#include <QAbstractButton>
#include <QMap>

namespace surefoot::mines {

QString BrushBar::nameOf(Brush brush) {
    switch (brush) {
    case Brush::Covered:
        return tr("Covered");
    case Brush::Flag:
        return tr("Flagged");
    case Brush::Mine:
        return tr("Mine");
    case Brush::Safe:
        return tr("No mine");
    case Brush::Start:
        return tr("First dig");
    }
    return QString::number(static_cast<int>(brush));
}

void BrushBar::offerFor(bool layout) {
    static const QMap<Brush, QString> kGlyphs{{Brush::Covered, "grid"},
                                              {Brush::Flag, "flag"},
                                              {Brush::Mine, "mine"},
                                              {Brush::Safe, "check"},
                                              {Brush::Start, "shovel"}};
    QList<Tool> tools;
    for (int id = 0; id <= static_cast<int>(Brush::Start); ++id) {
        if (const auto brush = static_cast<Brush>(id); (brush >= Brush::Mine) == layout) {
            tools.append(
                {id, nameOf(brush), kGlyphs.contains(brush) ? iconOf(kGlyphs[brush]) : nullptr});
        }
    }
    offer(tools);
    if (group().checkedButton() == nullptr || group().checkedButton()->isHidden()) {
        group().button(layout ? static_cast<int>(Brush::Mine) : 1)->setChecked(true);
    }
}

} // namespace surefoot::mines

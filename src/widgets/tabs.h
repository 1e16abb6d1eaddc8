#pragma once

#include <QShortcut>
#include <QTabWidget>

namespace surefoot {

/// Ctrl+Tab turns its pages even from a combo box, which would take the key for typing.
class Tabs : public QTabWidget {
public:
    explicit Tabs(QWidget* parent) : QTabWidget(parent) {
        for (const auto& [keys, way] :
             {std::pair{QKeySequence::NextChild, 1}, {QKeySequence::PreviousChild, -1}}) {
            connect(new QShortcut(keys, this), &QShortcut::activated, this, [this, way = way] {
                setCurrentIndex((currentIndex() + way + count()) % count());
            });
        }
    }
};

} // namespace surefoot

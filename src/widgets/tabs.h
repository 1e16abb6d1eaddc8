#pragma once

#include <QShortcut>
#include <QTabBar>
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

    /// Wide enough for every tab's name, which Qt's own hint is only for a few tabs.
    QSize sizeHint() const override {
        return QTabWidget::sizeHint().expandedTo({tabBar()->sizeHint().width() + 16, 0});
    }
};

} // namespace surefoot

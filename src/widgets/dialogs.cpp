#include "widgets/dialogs.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace surefoot {
namespace {

/// Asks for all the room that its content wants, which Qt's own area does only up to a limit.
class RoomyScrollArea : public QScrollArea {
public:
    QSize sizeHint() const override {
        QSize size = widget()->sizeHint();
        size.setHeight(std::max(size.height(), widget()->heightForWidth(size.width())));
        return size + QSize(verticalScrollBar()->sizeHint().width(), 0);
    }
};

} // namespace

QSize roomOnScreen(const QWidget& window) {
    constexpr QSize kFrame(16, 44);
    return window.screen()->availableSize() - kFrame;
}

QFont dialogFont(const QWidget& parent) {
    const auto* const main = qobject_cast<const QMainWindow*>(parent.window());
    return main != nullptr ? main->centralWidget()->font() : parent.window()->font();
}

void openDialog(QDialog* dialog, QSize wanted) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const QWidget* const window = dialog->parentWidget()->window();
    dialog->setFont(dialogFont(*window));
    dialog->ensurePolished();
    // A layout inside another keeps the size that it had in the old font until it is shown.
    for (QLayout* const layout : dialog->findChildren<QLayout*>()) {
        layout->invalidate();
    }
    QSize size = (wanted.isValid() ? wanted : dialog->sizeHint()).boundedTo(roomOnScreen(*window));
    size.setHeight(std::max(size.height(), dialog->heightForWidth(size.width())));
    dialog->resize(size.boundedTo(roomOnScreen(*window)));
    dialog->open();
}

QWidget* scrolling(QWidget* content) {
    auto* const area = new RoomyScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

void scrollWithin(QWidget& page) {
    auto* const content = new QWidget;
    content->setLayout(page.layout());
    auto* const fill = new QVBoxLayout(&page);
    fill->setContentsMargins({});
    fill->addWidget(scrolling(content));
}

} // namespace surefoot

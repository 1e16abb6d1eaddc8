#include "shell/widgets/level_box.h"

#include "presentation/sprites.h"
#include "shell/widgets/shapes.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace surefoot {
namespace {

constexpr double kLevelFontScale = 1.1;
constexpr int kDetailRole = Qt::UserRole;
constexpr int kBeginsGroupRole = Qt::UserRole + 1;

class LevelRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int name =
            QFontMetrics(emphasised(option.font, 1)).horizontalAdvance(index.data().toString());
        const int detail = option.fontMetrics.horizontalAdvance(index.data(kDetailRole).toString());
        return {name + detail + 64, std::max(34, option.fontMetrics.height() + 12)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPalette palette = QApplication::palette();
        const bool lit = option.state.testFlag(QStyle::State_Selected);
        const QRect area = option.rect.adjusted(12, 0, -12, 0);
        painter->save();
        painter->fillRect(option.rect, lit ? palette.highlight() : palette.window());
        if (index.data(kBeginsGroupRole).toBool()) {
            painter->fillRect(area.x(), area.y(), area.width(), 1,
                              withOpacity(palette.windowText().color(), 0.3));
        }
        painter->setPen((lit ? palette.highlightedText() : palette.placeholderText()).color());
        painter->setFont(option.font);
        painter->drawText(area, Qt::AlignTrailing | Qt::AlignVCenter,
                          index.data(kDetailRole).toString());
        painter->setPen((lit ? palette.highlightedText() : palette.windowText()).color());
        painter->setFont(emphasised(option.font, 1));
        painter->drawText(area, Qt::AlignLeading | Qt::AlignVCenter, index.data().toString());
        painter->restore();
    }
};

} // namespace

LevelBox::LevelBox(QWidget* parent) : QComboBox(parent) {
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
    setMaxVisibleItems(16);
}

void LevelBox::setEntries(const QList<Entry>& entries) {
    if (std::exchange(entries_, entries) == entries) {
        return;
    }
    const int current = currentIndex();
    clear();
    for (const Entry& entry : entries) {
        addItem(entry.text, entry.detail);
        setItemData(count() - 1, entry.beginsGroup, kBeginsGroupRole);
    }
    setCurrentIndex(current);
    updateGeometry();
}

QString LevelBox::shownText() const {
    return currentIndex() < 0 ? placeholderText() : currentText();
}

QSize LevelBox::sizeHint() const {
    const QFontMetrics metrics(emphasised(font(), kLevelFontScale));
    int widest = metrics.horizontalAdvance(placeholderText());
    for (const Entry& entry : entries_) {
        widest =
            std::max(widest, entry.detail.isEmpty() ? 0 : metrics.horizontalAdvance(entry.text));
    }
    return {widest + 46, 38};
}

void LevelBox::showPopup() {
    if (!std::exchange(listReady_, true)) {
        setItemDelegate(new LevelRowDelegate(this));
    }
    view()->setMinimumWidth(view()->sizeHintForColumn(0));
    view()->parentWidget()->setPalette(QApplication::palette());
    forgetHover(*this);
    QComboBox::showPopup();
    if (QWidget* const list = view()->parentWidget(); isRightToLeft()) { // Qt aligns its left edge.
        list->move(mapToGlobal(rect().topRight()).x() + 1 - list->width(), list->y());
    }
}

void LevelBox::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintWell(painter, rect(), palette(), underMouse());
    const QColor ink = palette().windowText().color();
    const auto placed = [this](QRect area) {
        return QStyle::visualRect(layoutDirection(), rect(), area);
    };
    paintIcon(painter, "chevron-down", QRectF(placed({width() - 30, 0, 22, height()})).center(), 16,
              ink);
    painter.setFont(emphasised(font(), kLevelFontScale));
    painter.setPen(ink);
    painter.drawText(placed(rect().adjusted(13, 0, -30, 0)), Qt::AlignLeading | Qt::AlignVCenter,
                     shownText());
}

void LevelBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace surefoot

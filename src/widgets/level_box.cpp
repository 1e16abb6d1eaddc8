#include "widgets/level_box.h"

#include "presentation/sprites.h"
#include "widgets/shapes.h"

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
        return {name + detail + 64, std::max(30, option.fontMetrics.height() * 2)};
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
    return {metrics.horizontalAdvance(shownText()) + scaled(*this, 48), scaled(*this, 40)};
}

void LevelBox::showPopup() {
    if (!std::exchange(listReady_, true)) {
        setItemDelegate(new LevelRowDelegate(this));
    }
    view()->setFont(font());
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
    paintControl(painter, *this, rect(), underMouse());
    const QColor ink = palette().windowText().color();
    const auto placed = [this](int left, int right) {
        return QStyle::visualRect(layoutDirection(), rect(), {left, 0, right - left, height()});
    };
    const bool roomy = width() >= sizeHint().width();
    const int end = width() - scaled(*this, roomy ? 30 : 21);
    paintIcon(painter, "chevron-down", QRectF(placed(end, width() - scaled(*this, 6))).center(),
              scaled(*this, 15), ink);
    const QRect words = placed(scaled(*this, roomy ? 14 : 8), end);
    painter.setFont(emphasised(font(), roomy ? kLevelFontScale : 0.92));
    painter.setPen(ink);
    painter.drawText(words, Qt::AlignLeading | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(shownText(), Qt::ElideRight, words.width()));
}

void LevelBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace surefoot

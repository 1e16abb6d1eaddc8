#include "widgets/wrap_layout.h"

#include <QStyle>
#include <QWidget>

namespace surefoot {
namespace {

class WrapLayout : public QLayout {
public:
    ~WrapLayout() override { qDeleteAll(items_); }

    void addItem(QLayoutItem* item) override { items_ << item; }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int place) const override { return items_.value(place); }
    QLayoutItem* takeAt(int place) override {
        return place < count() ? items_.takeAt(place) : nullptr;
    }
    Qt::Orientations expandingDirections() const override { return Qt::Horizontal; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return flow({0, 0, width, 0}, false); }
    QSize sizeHint() const override { return {0, heightForWidth(QWIDGETSIZE_MAX)}; }
    QSize minimumSize() const override { return sizeHint(); }

    void setGeometry(const QRect& area) override {
        QLayout::setGeometry(area);
        flow(area, true);
    }

private:
    /// Returns the height that the items take, and with `places` puts them there.
    int flow(const QRect& area, bool places) const {
        constexpr int kGap = 8;
        int line = 0;
        for (const QLayoutItem* const item : items_) {
            line = std::max(line, item->sizeHint().height());
        }
        QPoint next;
        for (QLayoutItem* const item : items_) {
            if (item->isEmpty()) {
                continue;
            }
            const int wide = std::min(item->sizeHint().width(), area.width());
            if (next.x() > 0 && next.x() + wide > area.width()) {
                next = {0, next.y() + line + kGap / 2};
            }
            if (places) {
                item->setGeometry(QStyle::visualRect(parentWidget()->layoutDirection(), area,
                                                     {area.topLeft() + next, QSize(wide, line)}));
            }
            next.rx() += wide + kGap;
        }
        return next.y() + line;
    }

    QList<QLayoutItem*> items_;
};

} // namespace

void letWrap(QBoxLayout& row) {
    auto* const wrap = new WrapLayout;
    while (QLayoutItem* const item = row.takeAt(0)) {
        item->widget() != nullptr ? wrap->addItem(item) : delete item;
    }
    row.addLayout(wrap);
}

} // namespace surefoot

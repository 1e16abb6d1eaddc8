#include "widgets/figure_row.h"

#include "widgets/shapes.h"

#include <QStyle>

namespace surefoot {
namespace {

constexpr int kFigureGap = 8;
constexpr double kFigureScale = 1.45;

} // namespace

FigureRow::FigureRow(QWidget* parent) : QWidget(parent) {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void FigureRow::setFigures(const QList<Figure>& figures) {
    figures_ = figures;
    QStringList spoken;
    for (const Figure& figure : figures) {
        spoken << figure.name + ": " + figure.value;
    }
    setAccessibleName(spoken.join("; "));
    updateGeometry();
    update();
}

QString FigureRow::valueOf(const QString& name) const {
    const auto found = std::find_if(figures_.begin(), figures_.end(),
                                    [&](const Figure& figure) { return figure.name == name; });
    return found == figures_.end() ? QString() : found->value;
}

int FigureRow::columnsAt(int width) const {
    const QFontMetrics large(emphasised(font(), kFigureScale));
    int widest = 1;
    for (const Figure& figure : figures_) {
        widest = std::max({widest, fontMetrics().horizontalAdvance(figure.name),
                           large.horizontalAdvance(figure.value)});
    }
    const int count = std::max(1, static_cast<int>(figures_.size()));
    const int most = std::clamp((width + kFigureGap) / (widest + 3 * kFigureGap), 1, count);
    const int rows = (count + most - 1) / most;
    return (count + rows - 1) / rows;
}

int FigureRow::heightForWidth(int width) const {
    const int columns = columnsAt(width);
    const int rows = std::max(1, (static_cast<int>(figures_.size()) + columns - 1) / columns);
    return rows * (cardHeight() + kFigureGap) - kFigureGap;
}

void FigureRow::paintEvent(QPaintEvent* /*event*/) {
    const int columns = columnsAt(width());
    const auto leftOf = [&](int column) { return column * (width() + kFigureGap) / columns; };
    const int pad = cardHeight() / 6;
    QPainter painter(this);
    for (int place = 0; place < figures_.size(); ++place) {
        const int left = leftOf(place % columns);
        const QRect card =
            QStyle::visualRect(layoutDirection(), rect(),
                               {left, place / columns * (cardHeight() + kFigureGap),
                                leftOf(place % columns + 1) - left - kFigureGap, cardHeight()});
        paintCard(painter, card, palette());
        painter.setPen(palette().placeholderText().color());
        painter.setFont(font());
        painter.drawText(card.adjusted(0, 0, 0, -pad), Qt::AlignHCenter | Qt::AlignBottom,
                         figures_[place].name);
        painter.setPen(palette().windowText().color());
        painter.setFont(emphasised(font(), kFigureScale));
        painter.drawText(card.adjusted(0, pad, 0, 0), Qt::AlignHCenter | Qt::AlignTop,
                         figures_[place].value);
    }
}

} // namespace surefoot

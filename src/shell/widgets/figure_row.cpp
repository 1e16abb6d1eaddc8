#include "shell/widgets/figure_row.h"

#include "shell/widgets/shapes.h"

#include <QStyle>

namespace surefoot {

FigureRow::FigureRow(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void FigureRow::setFigures(const QList<Figure>& figures) {
    figures_ = figures;
    QStringList spoken;
    for (const Figure& figure : figures) {
        spoken << figure.name + ": " + figure.value;
    }
    setAccessibleName(spoken.join("; "));
    update();
}

QString FigureRow::valueOf(const QString& name) const {
    const auto found = std::find_if(figures_.begin(), figures_.end(),
                                    [&](const Figure& figure) { return figure.name == name; });
    return found == figures_.end() ? QString() : found->value;
}

void FigureRow::paintEvent(QPaintEvent* /*event*/) {
    constexpr int kGap = 8;
    const QFont large = emphasised(font(), 1.5);
    QList<int> needs;
    int spare = width() + kGap;
    for (const Figure& figure : figures_) {
        needs << std::max(fontMetrics().horizontalAdvance(figure.name),
                          QFontMetrics(large).horizontalAdvance(figure.value));
        spare -= needs.last() + kGap;
    }
    QPainter painter(this);
    for (int place = 0, x = 0; place < figures_.size(); ++place) {
        const int share = spare / static_cast<int>(figures_.size() - place);
        const QRect card =
            QStyle::visualRect(layoutDirection(), rect(), {x, 0, needs[place] + share, height()});
        spare -= share;
        x += card.width() + kGap;
        paintCard(painter, card, palette());
        painter.setPen(palette().placeholderText().color());
        painter.setFont(font());
        painter.drawText(card.adjusted(0, 0, 0, -9), Qt::AlignHCenter | Qt::AlignBottom,
                         figures_[place].name);
        painter.setPen(palette().windowText().color());
        painter.setFont(large);
        painter.drawText(card.adjusted(0, 9, 0, 0), Qt::AlignHCenter | Qt::AlignTop,
                         figures_[place].value);
    }
}

} // namespace surefoot

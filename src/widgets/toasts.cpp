#include "widgets/toasts.h"

#include "access/grid_reader.h"
#include "presentation/sprites.h"
#include "widgets/badge.h"
#include "widgets/palettes.h"
#include "widgets/shapes.h"

#include <QStyle>

namespace surefoot {
namespace {

constexpr int kToastIndent = 54;
constexpr int kToastPadding = 10;

} // namespace

Toasts::Toasts(QWidget* parent) : QWidget(parent) {
    hide();
    stay_.setSingleShot(true);
    connect(&stay_, &QTimer::timeout, this, [this] {
        messages_.removeFirst();
        showFirst();
    });
}

void Toasts::post(Toast toast) {
    if (toast.isAward && !messages_.isEmpty()) {
        messages_ << std::move(toast);
        return;
    }
    messages_.removeIf([&](const Toast& other) { return other.title == toast.title; });
    messages_.prepend(std::move(toast));
    showFirst();
}

void Toasts::showFirst() {
    setVisible(!messages_.isEmpty());
    if (!messages_.isEmpty()) {
        const Toast& toast = messages_.first();
        setAccessibleName(toast.title + ". " + toast.detail);
        if (QWidget* const focus = window()->focusWidget()) {
            announce(*focus, accessibleName());
        }
        stay_.start(toast.isAward && messages_.size() > 1 ? 2800 : 4200);
        update();
    }
    emit changed();
}

int Toasts::heightOf(const QString& text, const QFont& font, int width) const {
    const QRect room(0, 0, width - scaled(*this, kToastIndent + kToastPadding), 0);
    return QFontMetrics(font).boundingRect(room, Qt::TextWordWrap, text).height();
}

int Toasts::heightAt(int width) const {
    if (messages_.isEmpty()) {
        return 0;
    }
    return packed_ ? scaled(*this, 28)
                   : heightOf(messages_.first().title, emphasised(font(), 1), width) +
                         heightOf(messages_.first().detail, font(), width) +
                         scaled(*this, 2 * kToastPadding + 2);
}

void Toasts::paintEvent(QPaintEvent* /*event*/) {
    if (messages_.isEmpty()) {
        return;
    }
    const Toast& toast = messages_.first();
    const Theme& theme = currentTheme();
    const auto placed = [this](QRect area) {
        return QStyle::visualRect(layoutDirection(), rect(), area);
    };
    QPainter painter(this);
    paintPlate(painter, rect(), scaled(*this, 14), theme.panel, theme.backdrop, theme.panelText);
    const int indent = scaled(*this, packed_ ? 34 : kToastIndent);
    const QPointF centre = QRectF(placed({0, 0, indent, height()})).center();
    const int disc = scaled(*this, packed_ ? 11 : 18);
    if (toast.isAward) {
        const QPointF reach = QPointF(disc, disc) * 1.2;
        paintBadge(painter, {centre - reach, centre + reach}, toast.glyph, true);
    } else {
        paintIcon(painter, toast.glyph, centre, disc * 3 / 2, theme.win);
    }

    const int pad = scaled(*this, kToastPadding);
    const QRect words =
        placed(rect().adjusted(indent, packed_ ? 0 : pad, -pad, packed_ ? 0 : -pad));
    painter.setPen(theme.panelText);
    if (packed_) {
        painter.drawText(words, Qt::AlignLeading | Qt::AlignVCenter,
                         fontMetrics().elidedText(toast.title + "  ·  " + toast.detail,
                                                  Qt::ElideRight, words.width()));
        return;
    }
    painter.drawText(words, Qt::AlignLeading | Qt::AlignBottom | Qt::TextWordWrap, toast.detail);
    painter.setFont(emphasised(font(), 1));
    painter.drawText(words, Qt::AlignLeading | Qt::AlignTop | Qt::TextWordWrap, toast.title);
}

} // namespace surefoot

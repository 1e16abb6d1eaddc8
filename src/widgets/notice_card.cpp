#include "widgets/notice_card.h"

#include "widgets/buttons.h"
#include "widgets/link_button.h"
#include "widgets/notice_text.h"
#include "widgets/palettes.h"
#include "widgets/shapes.h"

#include <QApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>

namespace surefoot {

NoticeCard::NoticeCard(QWidget* parent)
    : QWidget(parent),
      scroller_(new QScrollArea(this)),
      content_(new QWidget(scroller_)),
      text_(new NoticeText(content_)),
      speedToggle_(new IconButton(this)),
      back_(new IconButton(this)) {
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setWidget(content_);
    scroller_->viewport()->setAutoFillBackground(false);
    content_->setAutoFillBackground(false);
    speedToggle_->setObjectName("speedToggle");
    speedToggle_->hide();
    connect(speedToggle_, &QToolButton::clicked, this, &NoticeCard::speedFiguresToggled);
    back_->setObjectName("back");
    back_->hide();
    connect(back_, &QToolButton::clicked, this,
            [this] { run(notice_.back.value_or(Notice::Offer()).accept); });
}

const NoticeWords& NoticeCard::words() const {
    return text_->words();
}

bool NoticeCard::showNotice(Notice notice, bool withSpeedFigures) {
    const Notice before = std::exchange(notice_, std::move(notice));
    if (before.offers.isEmpty()) {
        sinceCardShown_.start();
    }
    if (before.words.tone != notice_.words.tone) {
        update();
    }
    if (before.words.title != notice_.words.title ||
        (notice_.back && before.words.facts != notice_.words.facts)) {
        scroller_->verticalScrollBar()->setValue(0);
    }
    NoticeWords words = notice_.words;
    if (withSpeedFigures) {
        words.figures += notice_.speedFigures;
    }
    speedToggle_->setText(tr("Speed figures"));
    speedToggle_->setToolTip(speedToggle_->text());
    speedToggle_->setGlyph(withSpeedFigures ? "chevron-up" : "speed");
    speedToggle_->setVisible(sideButton() == speedToggle_);
    back_->setVisible(notice_.back.has_value());
    if (notice_.back) {
        back_->setText(notice_.back->text);
        back_->setToolTip(notice_.back->text);
        back_->setGlyph(isRightToLeft() ? "chevron-right" : "chevron-left");
        back_->setEnabled(static_cast<bool>(notice_.back->accept));
    }
    showLinks();
    showOffers();
    return text_->setWords(words) || !notice_.offers.isEmpty() || !before.offers.isEmpty();
}

void NoticeCard::run(std::function<void()> action) { // NOLINT(performance-unnecessary-value-param)
    if (action) {                                    // It may have gone while its button was held.
        action();
        emit offerAccepted();
    }
}

void NoticeCard::showLinks() {
    while (links_.size() < notice_.links.size()) {
        auto* link = new LinkButton(content_);
        connect(link, &QPushButton::clicked, this,
                [this, place = links_.size()] { run(notice_.links.value(place).follow); });
        links_ << link;
    }
    for (qsizetype place = 0; place < links_.size(); ++place) {
        const Notice::Link link = notice_.links.value(place);
        links_[place]->setWords(link.glyph, link.words);
        links_[place]->setVisible(place < notice_.links.size());
    }
}

void NoticeCard::showOffers() {
    while (buttons_.size() < notice_.offers.size()) {
        auto* button = new PillButton(this);
        button->setLeading(buttons_.isEmpty());
        connect(button, &QPushButton::clicked, this,
                [this, place = buttons_.size()] { run(notice_.offers.value(place).accept); });
        buttons_ << button;
    }
    for (qsizetype place = 0; place < buttons_.size(); ++place) {
        buttons_[place]->setText(notice_.offers.value(place).text);
        buttons_[place]->setVisible(place < notice_.offers.size());
    }
}

void NoticeCard::acceptLeadingOffer() {
    if (!notice_.offers.isEmpty() && sinceCardShown_.hasExpired(700)) {
        buttons_.first()->click();
    }
}

bool NoticeCard::dismiss() const {
    const std::function<void()> action = notice_.dismiss;
    if (action) {
        action();
    }
    return static_cast<bool>(action);
}

void NoticeCard::setPacked(bool packed) {
    packed_ = packed;
    text_->setPacked(packed);
    speedToggle_->setLabelled(!packed);
    back_->setLabelled(!packed);
}

IconButton* NoticeCard::sideButton() const {
    if (notice_.back) {
        return back_;
    }
    return notice_.speedFigures.isEmpty() || notice_.offers.isEmpty() ? nullptr : speedToggle_;
}

int NoticeCard::linksHeight() const {
    const auto count = static_cast<int>(notice_.links.size());
    return count == 0 ? 0 : scaled(*this, 8) + count * links_.first()->sizeHint().height();
}

int NoticeCard::margin() const {
    return scaled(*this, packed_ ? 9 : 15);
}

int NoticeCard::footHeight() const {
    const auto offers = static_cast<int>(notice_.offers.size());
    const int toggle = sideButton() == nullptr ? 0 : sideButton()->sizeHint().height();
    return offers == 0 ? 0 : scaled(*this, 40) * offers + std::max(toggle, scaled(*this, 8));
}

int NoticeCard::heightAt(int width) const {
    const int needed =
        text_->heightAt(width - 2 * margin()) + linksHeight() + footHeight() + 2 * margin();
    // One height for most cards, so that a button stays under the pointer from step to step.
    const int usual =
        scaled(*this, notice_.back ? 300 + 40 * static_cast<int>(notice_.offers.size() + 2) : 340);
    return notice_.offers.isEmpty() || notice_.isQuiet() ? needed : std::max(needed, usual);
}

QRect NoticeCard::placeButtons(QRect room) {
    const auto count = static_cast<int>(notice_.offers.size());
    if (count == 0) {
        return room;
    }
    const auto put = [this](QWidget* widget, const QRect& area) {
        if (widget != nullptr) {
            widget->setGeometry(QStyle::visualRect(layoutDirection(), rect(), area));
        }
    };
    const QSize toggle = sideButton() == nullptr ? QSize(0, 0) : sideButton()->sizeHint();
    int high = scaled(*this, packed_ ? 34 : 40);
    if (packed_ && width() < scaled(*this, 380)) {
        const int wide = (room.width() - toggle.width()) / count;
        for (int place = 0; place < count; ++place) {
            put(buttons_[place], {room.x() + place * wide, room.bottom() + 1 - high, wide, high});
        }
        put(sideButton(),
            {room.x() + count * wide, room.bottom() + 1 - high, toggle.width(), high});
        return room.adjusted(0, 0, 0, -high);
    }
    QRect column = room;
    if (packed_) {
        high = std::min(high + scaled(*this, 4), room.height() / count);
        column.setLeft(room.right() - std::min(room.width() / 3, scaled(*this, 170)));
        column.setTop(room.center().y() + 1 - high * count / 2);
        room.setRight(column.left() - scaled(*this, 4) - toggle.width());
        put(sideButton(), {{room.right() + 1, column.top()}, toggle});
    } else {
        column.setTop(room.bottom() + 1 - high * count);
        room.setBottom(room.bottom() - footHeight());
        const int wide = std::min(toggle.width(), room.width());
        put(sideButton(),
            {room.center().x() - wide / 2, column.top() - toggle.height(), wide, toggle.height()});
    }
    for (int place = 0; place < count; ++place) {
        put(buttons_[place], {column.x(), column.y() + place * high, column.width(), high});
    }
    return room;
}

void NoticeCard::arrange() {
    QRect room = placeButtons(rect().marginsRemoved(QMargins() + margin()));
    QSize words(room.width(), text_->heightAt(room.width()) + linksHeight());
    const bool fits = words.height() <= room.height();
    if (!fits) {
        words.rwidth() -= scroller_->verticalScrollBar()->sizeHint().width();
        words.setHeight(text_->heightAt(words.width()) + linksHeight());
    } else if (packed_) {
        room.adjust(0, (room.height() - words.height()) / 2, 0, 0);
    }
    scroller_->setVerticalScrollBarPolicy(fits ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
    scroller_->setFocusPolicy(fits ? Qt::NoFocus : Qt::TabFocus);
    scroller_->setGeometry(QStyle::visualRect(layoutDirection(), rect(), room));
    content_->resize(words);
    text_->resize(words.width(), words.height() - linksHeight());
    for (qsizetype place = 0; place < notice_.links.size(); ++place) {
        const int high = links_[place]->sizeHint().height();
        const auto below = static_cast<int>(notice_.links.size() - place);
        links_[place]->setGeometry(0, words.height() - below * high, words.width(), high);
    }
    if (!fits) {
        QPalette ground = backdropPalette(currentTheme());
        ground.setColor(QPalette::Window, quietColour(currentTheme()));
        scroller_->verticalScrollBar()->setPalette(
            notice_.isQuiet() ? ground : panelPalette(currentTheme()));
    }
}

void NoticeCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (notice_.isQuiet()) {
        paintQuietPlate(painter, *this, rect());
        return;
    }
    const Theme& theme = currentTheme();
    const int radius = scaled(*this, 14);
    paintPlate(painter, rect(), radius, theme.panel, theme.backdrop, theme.panelText);
    if (notice_.words.tone == Notice::Tone::Best) {
        const double rim = scaled(*this, 4);
        const double round = theme.bevelled ? 0 : radius - rim / 2;
        painter.setPen(QPen(kGold, rim));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).marginsRemoved(QMarginsF() + rim / 2), round, round);
    }
}

void NoticeCard::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

} // namespace surefoot

#include "shell/frame.h"

#include "access/grid_reader.h"
#include "presentation/backdrop.h"
#include "shell/door_bar.h"
#include "shell/header.h"
#include "shell/review_bar.h"
#include "widgets/notice_card.h"
#include "widgets/palettes.h"
#include "widgets/pause_cover.h"
#include "widgets/shapes.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPaintEvent>
#include <QStyle>

#include <cmath>

namespace surefoot {
namespace {

constexpr int kFrameMargin = 10;
/// The window in which text has its usual size.
constexpr QSizeF kUsualWindow(1000, 600);

} // namespace

Frame::Frame(QWidget* parent)
    : QWidget(parent),
      doorBar_(new DoorBar(this)),
      header_(new Header(this)),
      stage_(new QWidget(this)),
      pauseCover_(new PauseCover(stage_)),
      reviewBar_(new ReviewBar(this)),
      card_(new NoticeCard(this)),
      toasts_(new Toasts(this)),
      streakCard_(new StreakCard(this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    auto* const fill = new QVBoxLayout(stage_);
    fill->setContentsMargins({});
    fill->setSizeConstraint(QLayout::SetNoConstraint);
    connect(doorBar_, &DoorBar::commandWanted, this, &Frame::commandWanted);
    connect(header_, &Header::commandWanted, this, &Frame::commandWanted);
    connect(streakCard_, &QAbstractButton::clicked, this,
            [this] { emit commandWanted(streakCard_->streak().command); });
    connect(card_, &NoticeCard::speedFiguresToggled, this,
            [this] { emit commandWanted(command::kSpeedFigures); });
    connect(toasts_, &Toasts::changed, this, [this] { hasControls_ ? arrangePanel() : arrange(); });
    connect(reviewBar_, &ReviewBar::heightChanged, this, &Frame::arrange);
    connect(header_, &Header::urgent, this, [this](const QString& words) {
        if (QWidget* const focus = focusWidget()) {
            announce(*focus, words);
        }
    });
}

void Frame::takeTheme() {
    if (!isVisible()) { // So that nothing is measured in a font that will never show.
        resize(window()->size());
        fitText();
    }
    const QPalette header = headerPalette(currentTheme());
    doorBar_->setPalette(header);
    header_->setPalette(header);
    stage_->setPalette(backdropPalette(currentTheme()));
    reviewBar_->setPalette(backdropPalette(currentTheme()));
    card_->arrange();
    update();
}

QWidget& Frame::menuButton() const {
    return wrapping_ ? header_->menuButton() : doorBar_->menuButton();
}

void Frame::showStatus(const Status& status, Page& page, const GameDescriptor& game) {
    doorBar_->showStatus(status, game);
    header_->showStatus(status);
    pauseCover_->setWelcoming(status.awaitsPlayer);
    pauseCover_->setVisible(status.isPaused);
    reviewBar_->follow(page);
    reviewBar_->showTime();
    if (status.streak) {
        streakCard_->setStreak(*status.streak);
    }
    const bool reworded =
        card_->showNotice(status.notice, status.ticked.contains(command::kSpeedFigures));
    const bool restreaked =
        std::exchange(hasStreak_, status.streak.has_value()) != status.streak.has_value();
    if (std::exchange(hasControls_, status.hasControls) != status.hasControls) {
        arrange();
    } else if (reworded || restreaked) {
        arrangePanel();
    }
    announceNotice();
}

void Frame::showReadings(const Readings& readings) {
    header_->showReadings(readings);
    reviewBar_->showTime();
}

// Tells a screen reader what is new in the notice. A result gains its rank and its verdict a moment
// after it shows.
void Frame::announceNotice() {
    const Notice& notice = card_->notice();
    NoticeWords words = notice.areSpeedFiguresLive ? notice.words : card_->words();
    if (!notice.spokenDetail.isEmpty()) {
        words.detail = notice.spokenDetail;
    }
    QStringList parts = notice.isQuiet() ? QStringList() : words.parts();
    parts.insert(std::min<qsizetype>(1, parts.size()), notice.spoken);
    QStringList news = parts;
    news.removeIf(
        [this](const QString& part) { return part.isEmpty() || announced_.contains(part); });
    announced_ = parts;
    if (QWidget* const focus = window()->focusWidget(); focus != nullptr && !news.isEmpty()) {
        announce(*focus, news.join('\n'));
    }
}

void Frame::setWrapping(bool wrapping) {
    if (std::exchange(wrapping_, wrapping) != wrapping) {
        header_->setStacked(wrapping);
        fitText();
        arrange();
    }
}

void Frame::fitText() {
    // Text grows a little more slowly than the window, so that the board gains most.
    const double growth =
        std::min(width() / kUsualWindow.width(), height() / kUsualWindow.height());
    const double grown = wrapping_ ? 0 : std::round(kUsualTextSize * std::pow(growth, 0.85));
    QFont font;
    font.setPointSizeF(std::max(textSizeOf(*window()), grown) * 72 / logicalDpiY());
    if (font.pointSizeF() != this->font().pointSizeF()) {
        setFont(font);
    }
}

bool Frame::isWide() const {
    return !wrapping_ && width() >= scaled(*this, 660) && width() >= height() * 1.2;
}

int Frame::stripHeight() const {
    return wrapping_ ? scaled(*this, 112)
                     : std::clamp(height() / 5, scaled(*this, 96), scaled(*this, 140));
}

int Frame::reviewHeight(int width) const {
    if (reviewBar_->isHidden()) {
        return 0;
    }
    return reviewBar_->hasHeightForWidth() ? reviewBar_->heightForWidth(width)
                                           : reviewBar_->sizeHint().height();
}

QSize Frame::sizeAround(QSize view) const {
    const int wide = std::max(view.width(), scaled(*this, 250));
    return {wide, header_->wantedHeight() + view.height() + reviewHeight(wide) + stripHeight() +
                      2 * scaled(*this, kFrameMargin)};
}

void Frame::put(QWidget* widget, const QRect& area) const {
    widget->setGeometry(QStyle::visualRect(layoutDirection(), rect(), area));
}

void Frame::arrange() {
    const int margin = scaled(*this, kFrameMargin);
    const bool wide = isWide();
    doorBar_->setVisible(!wrapping_);
    put(doorBar_, {0, 0, width(), scaled(*this, 42)});
    QRect room = rect().adjusted(0, wrapping_ ? 0 : doorBar_->height(), 0, 0);
    header_->setVisible(hasControls_);
    card_->setVisible(hasControls_);
    card_->setPacked(!wide);
    toasts_->setPacked(!wide || !hasControls_);
    panel_ = room.marginsRemoved(QMargins() + margin);
    if (!hasControls_) {
        panel_.setTop(panel_.bottom() + 1 - toasts_->heightAt(panel_.width()));
        room.setBottom(toasts_->isHidden() ? room.bottom() : panel_.top() - 1);
    } else {
        if (wide) {
            panel_.setLeft(panel_.right() -
                           std::clamp(width() / 4, scaled(*this, 205), scaled(*this, 255)));
            room.setRight(panel_.left() - 1);
        } else {
            panel_.setTop(panel_.bottom() + 1 - stripHeight());
            room.setBottom(panel_.top() - 1);
        }
        put(header_,
            {margin, room.y() + margin, room.width() - 2 * margin, header_->wantedHeight()});
        room.setTop(room.y() + margin + header_->wantedHeight());
    }
    const int review = reviewHeight(room.width());
    put(reviewBar_, {0, room.bottom() + 1 - review, room.width(), review});
    put(stage_, room.adjusted(0, 0, 0, -review));
    arrangePanel();
}

void Frame::arrangePanel() {
    const bool column = isWide() && hasControls_;
    const int gap = scaled(*this, column ? kFrameMargin : 4);
    const int toast = toasts_->heightAt(panel_.width());
    const int wanted = column ? card_->heightAt(panel_.width()) : panel_.height();
    const int streak = streakCard_->sizeHint().height();
    QRect room = panel_;
    // The streak gives way to a notice or a toast that needs its room.
    const bool showsStreak = column && hasStreak_ &&
                             wanted + (toast > 0 ? toast + gap : 0) + gap + streak <= room.height();
    streakCard_->setVisible(showsStreak);
    doorBar_->setShowingStreak(!showsStreak);
    if (showsStreak) {
        put(streakCard_, {room.x(), room.bottom() + 1 - streak, room.width(), streak});
        room.setBottom(room.bottom() - streak - gap);
    }
    const int high = std::min(wanted, room.height() - (toast > 0 ? toast + gap : 0));
    put(card_, {room.x(), room.y(), room.width(), high});
    put(toasts_, {room.x(), hasControls_ ? room.y() + high + gap : room.y(), room.width(), toast});
    card_->arrange();
}

void Frame::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    for (const QRect& area : event->region()) {
        paintBackdrop(painter, area, currentTheme(), pos());
    }
    if (!std::exchange(painted_, true)) {
        emit firstPainted();
    }
}

void Frame::resizeEvent(QResizeEvent* /*event*/) {
    fitText();
    arrange();
}

void Frame::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LayoutDirectionChange) {
        arrange();
    }
}

} // namespace surefoot

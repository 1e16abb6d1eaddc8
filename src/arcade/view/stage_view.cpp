#include "arcade/view/stage_view.h"

#include "presentation/backdrop.h"
#include "presentation/sprites.h"

#include <QEvent>
#include <QPainter>

namespace surefoot::arcade {
namespace {

constexpr int kStageMargin = 14;
constexpr Milliseconds kCalloutLife = 1100;
constexpr int kMostCallouts = 6;

} // namespace

StageView::StageView(Session& session, QRectF bounds, SoundPlayer& sound, TimeSource now,
                     QWidget* parent)
    : QWidget(parent), session_(session), sound_(sound), bounds_(bounds), effects_(std::move(now)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setLayoutDirection(Qt::LeftToRight);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumHeight(320);
    connect(&effects_, &Effects::frame, this, [this] { update(); });
    connect(&session, &Session::jumped, this, [this] {
        followJump();
        clearEffects();
    });
    connect(&session.clock(), &GameClock::pausedChanged, this, [this](bool paused) {
        followPause(paused);
        clearEffects();
    });
    connect(&session, &Session::began, this, [this] {
        sound_.stopAll();
        sound_.play("new-game");
    });
}

void StageView::setTheme(const Theme& theme) {
    if (theme.key != stage_.theme().key) {
        stage_.setTheme(theme);
        fit();
    }
}

void StageView::clearEffects() {
    callouts_.clear();
    effects_.clear();
}

void StageView::fit() {
    const double ratio = devicePixelRatio();
    const QSizeF room = (QSizeF(size()) - QSizeF(2, 2) * kStageMargin) * ratio;
    stage_.setUnit(std::max(2, static_cast<int>(std::min(room.width() / bounds_.width(),
                                                         room.height() / bounds_.height()))));
    stage_.setFont(font());
    const QSize spare = (QSizeF(size()) * ratio - bounds_.size() * stage_.unit()).toSize() / 2;
    corner_ = QPoint(spare.width(), spare.height()) - (bounds_.topLeft() * stage_.unit()).toPoint();
    scenery_ = {};
    update();
}

QPointF StageView::placeOf(QPointF spot) const {
    return (spot * stage_.unit() + corner_) / devicePixelRatio();
}

QPointF StageView::spotAt(QPointF place) const {
    return (place * devicePixelRatio() - corner_) / stage_.unit();
}

void StageView::callOut(const QString& text, QPointF centre, double height, Milliseconds delay) {
    if (effects_.isEnabled()) {
        callouts_.append({stage_.lettering(text, height, bounds_.width() * 0.6), centre,
                          effects_.frameTime() + delay});
        callouts_.remove(0, std::max<qsizetype>(0, callouts_.size() - kMostCallouts));
        effects_.runFor(delay + kCalloutLife);
    }
}

bool StageView::isKey(const char* command, const QKeyEvent& event) const {
    return matches(keys_.value(command), event);
}

bool StageView::uncover() {
    const bool paused = session_.clock().isPaused();
    if (paused) {
        session_.clock().setHeld(Hold::Player, false);
        guard_.noteDismissal();
    }
    return paused;
}

void StageView::paintEvent(QPaintEvent* /*event*/) {
    const double ratio = devicePixelRatio();
    const QPoint origin = mapTo(window(), QPoint());
    if (std::exchange(sceneryOrigin_, origin) != origin || scenery_.isNull() ||
        scenery_.devicePixelRatio() != ratio) {
        if (!scenery_.isNull()) {
            fit(); // Catches a move to a screen of another scale: Qt 6.4 sends no event.
        }
        scenery_ = QPixmap((QSizeF(size()) * ratio).toSize() + QSize(1, 1));
        scenery_.setDevicePixelRatio(ratio);
        scenery_.fill(stage_.theme().backdrop);
        QPainter painter(&scenery_);
        paintBackdrop(painter, rect().adjusted(0, 0, 1, 1), stage_.theme(), origin);
        alignToDevicePixels(painter);
        painter.translate(corner_);
        paintScenery(painter);
    }
    QPainter painter(this);
    const QPoint shake = (effects_.shakeOffset() * ratio).toPoint();
    if (!shake.isNull()) {
        painter.fillRect(rect(), stage_.theme().backdrop);
    }
    alignToDevicePixels(painter);
    painter.drawPixmap(QRect(shake, scenery_.size()), scenery_);
    painter.translate(corner_ + shake);
    painter.save();
    paintPlay(painter);
    painter.restore();
    painter.save();
    painter.scale(stage_.unit(), stage_.unit());
    effects_.particles().paint(painter, effects_.frameTime());
    painter.restore();
    paintCallouts(painter);
}

void StageView::paintCallouts(QPainter& painter) {
    for (const Callout& callout : std::as_const(callouts_)) {
        const double age = static_cast<double>(effects_.frameTime() - callout.start) / kCalloutLife;
        if (age >= 0 && age < 1) {
            painter.setOpacity(std::min(1.0, (1 - age) * 3));
            stage_.paintSprite(painter, callout.letters, callout.centre - QPointF(0, age * 0.6),
                               std::min(1.0, 0.6 + age * 5));
        }
    }
}

void StageView::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

void StageView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::FontChange) {
        fit();
    }
    QWidget::changeEvent(event);
}

} // namespace surefoot::arcade

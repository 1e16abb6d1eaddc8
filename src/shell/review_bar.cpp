#include "shell/review_bar.h"

#include "mines/formats/explanations.h"
#include "mines/view/annotations.h"
#include "ui_review_bar.h"

#include <QKeyEvent>

namespace surefoot {
namespace {

constexpr std::array kSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

int onTimeline(Milliseconds time) {
    return static_cast<int>(std::min<Milliseconds>(time, std::numeric_limits<int>::max() / 2));
}

} // namespace

ReviewBar::ReviewBar(QWidget* parent) : QWidget(parent) {
    setAutoFillBackground(true);
    setLayoutDirection(Qt::LeftToRight);
    hide();
}

ReviewBar::~ReviewBar() = default;

void ReviewBar::follow(mines::MinesModel& model, mines::ReviewSession& review) {
    model_ = &model;
    review_ = &review;
    connect(&review, &mines::ReviewSession::changed, this, &ReviewBar::refresh);
    connect(&review.playback(), &mines::Playback::timeChanged, this, &ReviewBar::refresh);
    connect(&model, &mines::MinesModel::gameJumped, this, &ReviewBar::refresh);
}

void ReviewBar::build() {
    ui_ = std::make_unique<Ui::ReviewBar>();
    ui_->setupUi(this);
    setFocusProxy(ui_->timeline);
    ui_->speed->setText(QLocale().toString(kSpeeds.front()) + "×");
    ui_->speed->setFixedWidth(ui_->speed->sizeHint().width());
    const auto on = [this](QToolButton* button, auto run) {
        connect(button, &QToolButton::clicked, this, run);
    };
    on(ui_->play, [this] { togglePlaying(); });
    on(ui_->previous, [this] { review_->goTo(review_->step() - 1); });
    on(ui_->next, [this] { review_->goTo(review_->step() + 1); });
    on(ui_->speed, [this] { changeSpeed(1, true); });
    connect(ui_->timeline, &Timeline::valueChanged, &review_->playback(), &mines::Playback::seek);
}

void ReviewBar::togglePlaying() {
    mines::Playback& playback = review_->playback();
    playback.isPlaying() ? playback.pause() : playback.play();
}

void ReviewBar::changeSpeed(int steps, bool wraps) {
    constexpr auto kCount = std::ssize(kSpeeds);
    const auto place = std::find(kSpeeds.begin(), kSpeeds.end(), review_->playback().speed()) -
                       kSpeeds.begin() + steps;
    review_->playback().setSpeed(
        kSpeeds[wraps ? place % kCount : std::clamp<std::ptrdiff_t>(place, 0, kCount - 1)]);
}

void ReviewBar::goToGuess(int way) {
    const std::vector<mines::ReviewedMove>& moves = review_->moves();
    for (int step = review_->step() + way; step >= 0 && step < std::ssize(moves); step += way) {
        if (moves[step].judgement != mines::Judgement::Proved) {
            review_->goTo(step);
            return;
        }
    }
}

void ReviewBar::refresh() {
    if (!review_->isOpen()) {
        if (!isHidden()) {
            hide();
            emit openChanged(false);
        }
        return;
    }
    if (!ui_) {
        build();
    }
    if (isHidden() || movesShown_ != review_->moves().size()) {
        fill();
    }
    if (isHidden()) {
        show();
        emit openChanged(true);
    }
    const mines::Playback& playback = review_->playback();
    const QSignalBlocker quiet(ui_->timeline);
    ui_->timeline->setMaximum(onTimeline(playback.length()));
    ui_->timeline->setValue(onTimeline(playback.time()));
    ui_->play->setGlyph(playback.isPlaying() ? "pause" : "play");
    ui_->speed->setText(QLocale().toString(playback.speed()) + "×");
    ui_->previous->setEnabled(review_->step() > 0);
    ui_->next->setEnabled(review_->step() < std::ssize(review_->moves()));
}

void ReviewBar::fill() {
    constexpr std::array kWeights{0.0, 0.4, 0.7, 1.0};
    QList<Timeline::Bar> bars;
    std::array<int, kWeights.size()> counts{};
    movesShown_ = review_->moves().size();
    for (const mines::ReviewedMove& move : review_->moves()) {
        const auto kind = static_cast<std::size_t>(move.judgement);
        bars.append({onTimeline(model_->record().moves()[move.move].time),
                     mines::colourOf(move.judgement), kWeights[kind]});
        ++counts[kind];
    }
    ui_->timeline->setBars(std::move(bars));

    QStringList legend;
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        const auto judgement = static_cast<mines::Judgement>(kind);
        legend << QString("<span style='color:%1'>■</span> %2 <b>%3</b>")
                      .arg(mines::colourOf(judgement).name(),
                           mines::Explain::judgement(judgement).toHtmlEscaped(),
                           movesShown_ == 0 ? "…" : QLocale().toString(counts[kind]));
    }
    ui_->legend->setText(legend.join(QString("&nbsp;").repeated(7)));
}

void ReviewBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange && ui_) {
        ui_->retranslateUi(this);
        fill();
        refresh();
    }
    QWidget::changeEvent(event);
}

void ReviewBar::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Space) {
        togglePlaying();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        review_->goTo(review_->step() + (key == Qt::Key_Left ? -1 : 1));
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        goToGuess(key == Qt::Key_Up ? -1 : 1);
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        review_->goTo(key == Qt::Key_Home ? 0 : static_cast<int>(review_->moves().size()));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        changeSpeed(key == Qt::Key_Minus ? -1 : 1, false);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace surefoot

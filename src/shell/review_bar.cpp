#include "shell/review_bar.h"

#include "ui_review_bar.h"

#include <QKeyEvent>

namespace surefoot {
namespace {

constexpr std::array kSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

} // namespace

ReviewBar::ReviewBar(QWidget* parent) : QWidget(parent) {
    setLayoutDirection(Qt::LeftToRight);
    hide();
}

ReviewBar::~ReviewBar() = default;

void ReviewBar::follow(Page& page) {
    Page* const before = std::exchange(page_, page.replay() == nullptr ? nullptr : &page);
    if (page_ != nullptr && !ui_) {
        build();
    }
    if (before != page_) {
        if (before != nullptr) {
            before->view().setFocusProxy(nullptr);
        }
        setVisible(page_ != nullptr);
        page.view().setFocusProxy(page_ == nullptr ? nullptr : this);
        page.view().setFocus();
        showMarks();
        emit heightChanged();
    }
    if (playback() != nullptr) {
        ui_->play->setGlyph(playback()->isPlaying() ? "pause" : "play");
        ui_->speed->setText(QLocale().toString(playback()->speed()) + "×");
    }
}

void ReviewBar::build() {
    ui_ = std::make_unique<Ui::ReviewBar>();
    ui_->setupUi(this);
    setFocusProxy(ui_->timeline);
    ui_->legend->setWordWrap(true);
    const auto on = [this](QToolButton* button, auto run) {
        // A button that is held while the replay closes still clicks when it is let go.
        connect(button, &QToolButton::clicked, this, [this, run] {
            if (playback() != nullptr) {
                run();
            }
        });
    };
    on(ui_->play, [this] { togglePlaying(); });
    on(ui_->previous, [this] { page_->stepReplay(ReplayStep::Back); });
    on(ui_->next, [this] { page_->stepReplay(ReplayStep::On); });
    on(ui_->speed, [this] { changeSpeed(1, true); });
    connect(ui_->timeline, &Timeline::valueChanged, this, [this](int time) {
        if (playback() != nullptr) {
            playback()->seek(time);
        }
    });
}

void ReviewBar::showMarks() {
    if (playback() != nullptr) {
        ReplayMarks marks = page_->replayMarks();
        ui_->timeline->setBars(std::move(marks.bars));
        ui_->legend->setText(marks.legend);
        ui_->legend->setVisible(!marks.legend.isEmpty());
        emit heightChanged();
    }
}

void ReviewBar::showTime() {
    if (playback() != nullptr) {
        const QSignalBlocker quiet(ui_->timeline);
        ui_->timeline->setMaximum(onTimeline(playback()->length()));
        ui_->timeline->setValue(onTimeline(playback()->time()));
    }
}

void ReviewBar::togglePlaying() {
    playback()->isPlaying() ? playback()->pause() : playback()->play();
}

void ReviewBar::changeSpeed(int steps, bool wraps) {
    constexpr auto kCount = std::ssize(kSpeeds);
    const auto place =
        std::find(kSpeeds.begin(), kSpeeds.end(), playback()->speed()) - kSpeeds.begin() + steps;
    playback()->setSpeed(
        kSpeeds[wraps ? place % kCount : std::clamp<std::ptrdiff_t>(place, 0, kCount - 1)]);
}

void ReviewBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange && ui_) {
        const QString speed = ui_->speed->text();
        ui_->retranslateUi(this);
        ui_->speed->setText(speed);
        showMarks();
    }
    QWidget::changeEvent(event);
}

void ReviewBar::keyPressEvent(QKeyEvent* event) {
    using enum ReplayStep;
    const QMap<int, ReplayStep> steps{{Qt::Key_Home, First}, {Qt::Key_Up, FarBack},
                                      {Qt::Key_Left, Back},  {Qt::Key_Right, On},
                                      {Qt::Key_Down, FarOn}, {Qt::Key_End, Last}};
    const int key = playback() == nullptr ? 0 : event->key();
    if (key == Qt::Key_Space) {
        if (!event->isAutoRepeat()) {
            togglePlaying();
        }
    } else if (steps.contains(key)) {
        page_->stepReplay(steps[key]);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        changeSpeed(key == Qt::Key_Minus ? -1 : 1, false);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace surefoot

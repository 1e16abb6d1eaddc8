#include "shell/review_bar.h"

#include "mines/formats/explanations.h"
#include "mines/view/annotations.h"
#include "ui_review_bar.h"

#include <QEvent>

namespace surefoot {

ReviewBar::ReviewBar(QWidget* parent) : QWidget(parent) {
    setAutoFillBackground(true);
    hide();
}

ReviewBar::~ReviewBar() = default;

void ReviewBar::follow(mines::ReviewSession& review) {
    review_ = &review;
    connect(&review, &mines::ReviewSession::changed, this, &ReviewBar::refresh);
}

void ReviewBar::refresh() {
    if (!review_->isOpen()) {
        if (!isHidden()) {
            hide();
            emit closed();
        }
        return;
    }
    if (!ui_) {
        ui_ = std::make_unique<Ui::ReviewBar>();
        ui_->setupUi(this);
        connect(ui_->timeline, &Timeline::valueChanged, review_, &mines::ReviewSession::goTo);
        connect(ui_->previous, &QToolButton::clicked, this,
                [this] { review_->goTo(review_->step() - 1); });
        connect(ui_->next, &QToolButton::clicked, this,
                [this] { review_->goTo(review_->step() + 1); });
    }
    const QSignalBlocker quiet(ui_->timeline);
    if (isHidden()) {
        fill();
        show();
        ui_->timeline->setFocus();
    }
    ui_->timeline->setValue(review_->step());
    ui_->previous->setEnabled(review_->step() > 0);
    ui_->next->setEnabled(review_->step() < ui_->timeline->maximum());
}

void ReviewBar::fill() {
    constexpr std::array kWeights{0.0, 0.4, 0.7, 1.0};
    QList<Timeline::Bar> bars;
    std::array<int, kWeights.size()> counts{};
    for (const mines::ReviewedMove& move : review_->moves()) {
        const auto kind = static_cast<std::size_t>(move.judgement);
        bars.append({mines::colourOf(move.judgement), kWeights[kind]});
        ++counts[kind];
    }
    ui_->timeline->setBars(std::move(bars));

    QStringList legend;
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        const auto judgement = static_cast<mines::Judgement>(kind);
        legend << QString("<span style='color:%1'>■</span> %2 <b>%3</b>")
                      .arg(mines::colourOf(judgement).name(),
                           mines::Explain::judgement(judgement).toHtmlEscaped(),
                           QLocale().toString(counts[kind]));
    }
    ui_->legend->setText(legend.join(QString("&nbsp;").repeated(7)));
}

void ReviewBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange && ui_) {
        ui_->retranslateUi(this);
        fill();
    }
    QWidget::changeEvent(event);
}

} // namespace surefoot

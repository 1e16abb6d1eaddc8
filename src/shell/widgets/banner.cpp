#include "shell/widgets/banner.h"

#include "presentation/sprites.h"
#include "shell/widgets/buttons.h"
#include "shell/widgets/shapes.h"
#include "ui_banner_card.h"

#include <QApplication>
#include <QRegularExpression>

namespace surefoot {
namespace {

constexpr int kCardMargin = 10;
constexpr int kCardWidth = 820;

QColor colourOf(Notice::Tone tone) {
    const QPalette panel = QApplication::palette();
    return (tone == Notice::Tone::Good ? panel.link() : panel.brightText()).color();
}

/// A line never breaks between a number and the word after it.
QString withUnitsTied(QString text) {
    static const QRegularExpression kGap(R"((?<=\d) (?=\p{L}))");
    return text.replace(kGap, QChar(QChar::Nbsp));
}

} // namespace

Banner::Banner(QWidget* parent) : QWidget(parent) {
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&slide_, &QVariantAnimation::valueChanged, this, &Banner::placeCard);
}

Banner::~Banner() = default;

QSize Banner::sizeHint() const {
    // In a narrow window the words take more lines.
    const int lines = lines_ + (window()->width() < kCardWidth && lines_ > 3 ? 2 : 0);
    return {kCardWidth, std::max(16, fontMetrics().height()) * lines + 26};
}

void Banner::setLines(int lines) {
    if (std::exchange(lines_, lines) != lines) {
        updateGeometry();
    }
}

void Banner::showNotice(Notice notice) {
    const bool wasQuiet = std::exchange(notice_, std::move(notice)).tone == Notice::Tone::Quiet;
    update();
    if (notice_.tone == Notice::Tone::Quiet) {
        slide_.stop();
        setAccessibleName(notice_.detail);
        if (card_ != nullptr) {
            card_->hide();
        }
        return;
    }
    setAccessibleName({});
    fillCard();
    if (wasQuiet) {
        sinceCardShown_.start();
    }
    if (wasQuiet && motion_) {
        slide_.setStartValue(1.0);
        slide_.setEndValue(0.0);
        slide_.setDuration(320);
        slide_.setEasingCurve(QEasingCurve::OutCubic);
        slide_.start();
    }
    placeCard();
    card_->show();
}

void Banner::acceptLeadingOffer() {
    if (!notice_.offers.isEmpty() && sinceCardShown_.hasExpired(700)) {
        buttons_.first()->click();
    }
}

bool Banner::dismiss() const {
    const std::function<void()> action = notice_.dismiss;
    if (action) {
        action();
    }
    return static_cast<bool>(action);
}

void Banner::fillCard() {
    if (card_ == nullptr) {
        card_ = new QWidget(this);
        ui_ = std::make_unique<Ui::BannerCard>();
        ui_->setupUi(card_);
        ui_->title->setFont(emphasised(font(), 1.35));
    }
    QPalette colours = QApplication::palette();
    colours.setResolveMask(~QPalette::ResolveMask{}); // Or it would take the backdrop's.
    card_->setPalette(colours);
    colours.setColor(QPalette::WindowText, colourOf(notice_.tone));
    ui_->title->setPalette(colours);
    ui_->title->setText(notice_.title);
    ui_->facts->setText(withUnitsTied(notice_.facts));
    ui_->figures->setText(withUnitsTied(notice_.figures));
    ui_->figures->setVisible(!notice_.figures.isEmpty());
    ui_->detail->setText(notice_.detail);
    ui_->detail->setVisible(!notice_.detail.isEmpty());
    // A bar with no range keeps moving, so it is left out where motion is reduced.
    const int percent = notice_.progress.value_or(0);
    ui_->progress->setMaximum(percent == Notice::kUnmeasured ? 0 : 100);
    ui_->progress->setValue(std::max(0, percent));
    ui_->progress->setAccessibleName(notice_.title);
    ui_->progress->setVisible(notice_.progress && (motion_ || percent != Notice::kUnmeasured));

    while (buttons_.size() < notice_.offers.size()) {
        auto* button = new PillButton(card_);
        button->setLeading(buttons_.isEmpty());
        connect(button, &QPushButton::clicked, this, [this, place = buttons_.size()] {
            if (place >= notice_.offers.size()) { // The offer went while its button was held.
                return;
            }
            // A copy, because the action replaces the notice that holds it.
            const std::function<void()> accept = notice_.offers[place].accept;
            accept();
            emit offerAccepted();
        });
        ui_->offers->insertWidget(0, button);
        buttons_ << button;
    }
    for (qsizetype place = 0; place < buttons_.size(); ++place) {
        buttons_[place]->setText(notice_.offers.value(place).text);
        buttons_[place]->setVisible(place < notice_.offers.size());
    }
}

void Banner::placeCard() {
    if (card_ == nullptr) {
        return;
    }
    // Whatever it holds, so that a button stays under the pointer from one step to the next.
    const int cardWidth = std::min(kCardWidth, width() - 2 * kCardMargin);
    const bool sliding = slide_.state() == QAbstractAnimation::Running;
    const int drop = sliding ? qRound(slide_.currentValue().toDouble() * height()) : 0;
    card_->setGeometry((width() - cardWidth) / 2, drop + 4, cardWidth, height() - kCardMargin - 4);
    update();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (notice_.tone == Notice::Tone::Quiet) {
        painter.drawText(rect().adjusted(16, 0, -16, -2 * kCardMargin),
                         Qt::AlignCenter | Qt::TextWordWrap, notice_.detail);
        return;
    }
    const QPalette panel = QApplication::palette();
    paintPlate(painter, card_->geometry(), 16, panel.window().color(), palette().window().color(),
               panel.windowText().color());
    const QRect badge = ui_->badge->geometry().translated(card_->pos());
    paintIcon(painter, notice_.glyph, QRectF(badge).center(), 34, colourOf(notice_.tone));
}

void Banner::resizeEvent(QResizeEvent* /*event*/) {
    updateGeometry();
    placeCard();
}

} // namespace surefoot

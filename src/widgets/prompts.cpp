#include "widgets/prompts.h"

#include "presentation/sprites.h"
#include "ui_prompt.h"
#include "widgets/dialogs.h"
#include "widgets/shapes.h"

#include <QFileDialog>

namespace surefoot {
namespace {

/// Marks each line as right to left, which it would not be if it began with a path.
QString rightToLeft(const QString& text) {
    QStringList lines = text.split('\n');
    for (QString& line : lines) {
        line.prepend(line.startsWith('/') ? u"\u200f\u200e" : u"\u200f");
    }
    return lines.join('\n');
}

} // namespace

Prompt::Prompt(QWidget& parent, Kind kind, const QString& title, const QString& text,
               const QString& yes)
    : QDialog(&parent, Qt::Dialog | Qt::FramelessWindowHint), text_(text), kind_(kind) {
    const bool asks = kind == Kind::Question;
    Ui::Prompt form{};
    form.setupUi(this);
    badge_ = form.badge;
    setFont(dialogFont(parent));
    setWindowTitle(title);
    setAccessibleDescription(text);
    layout()->setContentsMargins(QMargins() + scaled(*this, 22));
    form.badge->setFixedSize(QSize(1, 1) * scaled(*this, 48));
    form.title->setFont(emphasised(font(), 1.35));
    form.title->setText(title);
    form.text->setText(isRightToLeft() ? rightToLeft(text) : text);
    form.text->setMinimumWidth(std::min(scaled(*this, 340), roomOnScreen(parent).width() / 2));
    form.yes->setText(yes);
    form.yes->setVisible(asks);
    form.no->setText(asks ? tr("Cancel") : tr("OK"));
    (asks ? form.yes : form.no)->setLeading(true);
    form.no->setDefault(true);
    form.no->setFocus();
    connect(form.yes, &QPushButton::clicked, this, &QDialog::accept);
    connect(form.no, &QPushButton::clicked, this, &QDialog::reject);
}

void Prompt::paintEvent(QPaintEvent* /*event*/) {
    const QColor colour =
        (kind_ != Kind::Warning ? palette().link() : palette().brightText()).color();
    const QRectF disc = badge_->geometry();
    QPainter painter(this);
    painter.setPen(QPen(colour, 6));
    painter.drawRect(QRectF(rect()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withOpacity(colour, 0.16));
    painter.drawEllipse(disc);
    paintIcon(painter, kind_ != Kind::Warning ? "info" : "warning", disc.center(),
              qRound(disc.width() * 0.6), colour);
}

void warn(QWidget& parent, const QString& title, const QString& text) {
    openDialog(new Prompt(parent, Prompt::Kind::Warning, title, text));
}

void inform(QWidget& parent, const QString& title, const QString& text) {
    openDialog(new Prompt(parent, Prompt::Kind::News, title, text));
}

void confirm(QWidget& parent, const QString& title, const QString& question, const QString& yes,
             std::function<void()> confirmed) {
    auto* const prompt = new Prompt(parent, Prompt::Kind::Question, title, question, yes);
    QObject::connect(prompt, &QDialog::accepted, &parent, std::move(confirmed));
    openDialog(prompt);
}

void chooseFileToWrite(QWidget& parent, const QString& title, const QString& baseName,
                       const QStringList& filters, std::function<void(const QString&)> chosen) {
    auto* dialog = new QFileDialog(&parent, title);
    const auto takeSuffix = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section('.', -1).chopped(1));
    };
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    takeSuffix(filters.first());
    dialog->selectFile(baseName + '.' + dialog->defaultSuffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, takeSuffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, std::move(chosen));
    openDialog(dialog);
}

} // namespace surefoot

#include "shell/prompts.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace surefoot {
namespace {

/// A line takes its direction from its first letter, which may be that of a path.
QString rightToLeft(const QString& text) {
    QStringList lines = text.split('\n');
    for (QString& line : lines) {
        line.prepend(line.startsWith('/') ? u"\u200f\u200e" : u"\u200f");
    }
    return lines.join('\n');
}

QMessageBox* makeBox(QWidget& parent, const QString& title, const QString& text,
                     QMessageBox::StandardButton button) {
    auto* box = new QMessageBox(QMessageBox::Warning, title,
                                parent.isRightToLeft() ? rightToLeft(text) : text, button, &parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace

void warn(QWidget& parent, const QString& title, const QString& text) {
    makeBox(parent, title, text, QMessageBox::Ok)->open();
}

void inform(QWidget& parent, const QString& title, const QString& text) {
    QMessageBox* const box = makeBox(parent, title, text, QMessageBox::Ok);
    box->setIcon(QMessageBox::Information);
    box->open();
}

void confirm(QWidget& parent, const QString& title, const QString& question, const QString& yes,
             std::function<void()> confirmed) {
    QMessageBox* const box = makeBox(parent, title, question, QMessageBox::Cancel);
    QObject::connect(box->addButton(yes, QMessageBox::AcceptRole), &QPushButton::clicked, &parent,
                     std::move(confirmed));
    box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

void chooseFileToWrite(QWidget& parent, const QString& title, const QString& baseName,
                       const QStringList& filters, std::function<void(const QString&)> chosen) {
    auto* dialog = new QFileDialog(&parent, title);
    const auto takeSuffix = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section('.', -1).chopped(1));
    };
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    takeSuffix(filters.first());
    dialog->selectFile(baseName + '.' + dialog->defaultSuffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, takeSuffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, std::move(chosen));
    dialog->open();
}

} // namespace surefoot

#include "shell/help_dialog.h"

#include "presentation/sprites.h"
#include "shell/widgets/shapes.h"
#include "ui_about_dialog.h"
#include "ui_help_dialog.h"

#include <QDialog>

namespace surefoot {
namespace {

template <typename Form>
QDialog* makeDialog(QWidget* parent, Form& form) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    form.setupUi(dialog);
    return dialog;
}

} // namespace

void showHelp(QWidget* parent) {
    Ui::HelpDialog form{};
    makeDialog(parent, form)->open();
}

void showAbout(QWidget* parent) {
    Ui::AboutDialog form{};
    QDialog* const dialog = makeDialog(parent, form);
    const double ratio = parent->devicePixelRatio();
    QPixmap icon = QPixmap::fromImage(renderSvg(":/icons/surefoot.svg", qRound(96 * ratio)));
    icon.setDevicePixelRatio(ratio);
    form.icon->setPixmap(icon);
    form.name->setFont(emphasised(dialog->font(), 1.7));
    form.name->setText("Surefoot " + QCoreApplication::applicationVersion());
    dialog->open();
}

} // namespace surefoot

#include "shell/dialogs/about_dialog.h"

#include "presentation/sprites.h"
#include "ui_about_dialog.h"
#include "widgets/dialogs.h"
#include "widgets/shapes.h"

namespace surefoot {

void showAbout(QWidget* parent) {
    auto* const dialog = new QDialog(parent);
    dialog->setFont(dialogFont(*parent));
    Ui::AboutDialog form{};
    form.setupUi(dialog);
    const double ratio = parent->devicePixelRatio();
    QPixmap icon = QPixmap::fromImage(renderSvg(":/icons/surefoot.svg", qRound(96 * ratio)));
    icon.setDevicePixelRatio(ratio);
    form.icon->setPixmap(icon);
    form.name->setFont(emphasised(dialog->font(), 1.7));
    form.name->setText("Surefoot " + QCoreApplication::applicationVersion());
    openDialog(dialog);
}

} // namespace surefoot

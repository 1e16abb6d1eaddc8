#include "widgets/checklist_dialog.h"

#include "ui_checklist_dialog.h"
#include "widgets/dialogs.h"
#include "widgets/shapes.h"

namespace surefoot {

void chooseSeveral(QWidget& parent, const QString& title, const QString& text,
                   const QList<ChecklistItem>& items, const QStringList& ticked,
                   std::function<void(const QStringList&)> chosen) {
    auto* const dialog = new QDialog(&parent);
    Ui::ChecklistDialog form{};
    form.setupUi(dialog);
    dialog->setFont(dialogFont(parent));
    dialog->setWindowTitle(title);
    dialog->setAccessibleDescription(text);
    form.text->setText(text);
    form.list->setAccessibleName(title);
    form.list->setSpacing(scaled(*dialog, 2));
    for (const ChecklistItem& item : items) {
        (new QListWidgetItem(item.text, form.list))
            ->setCheckState(ticked.contains(item.key) ? Qt::Checked : Qt::Unchecked);
    }
    form.list->setCurrentRow(0);
    form.list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    form.list->setResizeMode(QListView::Adjust);
    QObject::connect(form.buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &parent,
                     [items, list = form.list, chosen = std::move(chosen)] {
                         QStringList keys;
                         for (int row = 0; row < list->count(); ++row) {
                             if (list->item(row)->checkState() == Qt::Checked) {
                                 keys << items[row].key;
                             }
                         }
                         chosen(keys);
                     });
    openDialog(dialog, QSize(scaled(*dialog, 560),
                             scaled(*dialog, 150 + 26 * std::clamp<int>(items.size(), 4, 15))));
}

} // namespace surefoot

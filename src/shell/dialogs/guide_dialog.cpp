#include "shell/dialogs/guide_dialog.h"

#include "ui_guide_dialog.h"
#include "widgets/dialogs.h"
#include "widgets/palettes.h"
#include "widgets/shapes.h"

#include <QLabel>

namespace surefoot {
namespace {

QLabel* plainLabel(const QString& text) {
    auto* const label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QWidget* pageOf(const Guide& guide, const QWidget& dialog) {
    auto* const steps = new QGridLayout;
    steps->setHorizontalSpacing(scaled(dialog, 20));
    for (int place = 0; place < guide.steps.size(); ++place) {
        auto* const picture = new QLabel;
        picture->setPixmap(guide.steps[place].picture);
        QLabel* const text = plainLabel(guide.steps[place].text);
        text->setWordWrap(true);
        text->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        text->setMinimumWidth(std::min(scaled(dialog, 250), roomOnScreen(dialog).width() / 4));
        steps->addWidget(picture, 0, place, Qt::AlignCenter);
        steps->addWidget(text, 1, place);
        steps->setColumnStretch(place, 1);
    }
    auto* const controls = new QGridLayout;
    controls->setHorizontalSpacing(scaled(dialog, 24));
    controls->setVerticalSpacing(scaled(dialog, 4));
    // Left alone, a key's name would go by its own script.
    const Qt::Alignment side =
        Qt::AlignAbsolute | (dialog.isRightToLeft() ? Qt::AlignRight : Qt::AlignLeft);
    for (int row = 0; row < guide.controls.size(); ++row) {
        for (int column = 0; column < guide.controls[row].size(); ++column) {
            QLabel* const cell = plainLabel(guide.controls[row][column]);
            cell->setAlignment(side);
            if (row == 0 || column == 0) {
                cell->setFont(emphasised(dialog.font(), 1));
            }
            controls->addWidget(cell, row, column + 1);
        }
    }
    controls->setColumnStretch(0, 1);
    controls->setColumnStretch(controls->columnCount(), 1);
    auto* const page = new QWidget;
    auto* const column = new QVBoxLayout(page);
    column->addLayout(steps);
    column->addSpacing(scaled(dialog, 6));
    column->addLayout(controls);
    column->addStretch();
    return scrolling(page);
}

} // namespace

void showGuide(QWidget& parent, const Games& games, const QString& key, const KeyMap& keys) {
    auto* const dialog = new QDialog(&parent);
    dialog->setFont(dialogFont(parent));
    Ui::GuideDialog form{};
    form.setupUi(dialog);
    QObject::connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    const double ratio = parent.devicePixelRatio();
    for (const GameDescriptor& game : games) {
        if (game.guide) {
            const int tab = form.tabs->addTab(
                pageOf(game.guide(currentTheme(), keys, ratio), *dialog), game.title());
            if (game.key == key) {
                form.tabs->setCurrentIndex(tab);
            }
        }
    }
    openDialog(dialog);
}

} // namespace surefoot

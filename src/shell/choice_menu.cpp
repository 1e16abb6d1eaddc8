#include "shell/choice_menu.h"

#include <QActionGroup>

namespace surefoot {

void offerChoices(QMenu& menu, std::function<Choices()> list, std::function<void(int)> choose) {
    auto* group = new QActionGroup(&menu);
    QObject::connect(&menu, &QMenu::aboutToShow, group, [&menu, group, list = std::move(list)] {
        menu.clear();
        const Choices choices = list();
        for (const QString& text : choices.texts) {
            QAction* action = group->addAction(menu.addAction(text));
            action->setCheckable(true);
            action->setChecked(menu.actions().size() - 1 == choices.current);
        }
    });
    QObject::connect(group, &QActionGroup::triggered, &menu,
                     [&menu, choose = std::move(choose)](QAction* action) {
                         choose(static_cast<int>(menu.actions().indexOf(action)));
                     });
}

} // namespace surefoot

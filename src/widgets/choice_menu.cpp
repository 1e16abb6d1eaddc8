#include "widgets/choice_menu.h"

#include <QActionGroup>

namespace surefoot {

void offerChoices(QMenu& menu, std::function<Choices()> list, std::function<void(int)> choose) {
    auto* group = new QActionGroup(&menu);
    menu.setToolTipsVisible(true);
    QObject::connect(&menu, &QMenu::aboutToShow, group, [&menu, group, list] {
        qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu.clear();
        const Choices choices = list();
        QMenu* holder = &menu;
        for (qsizetype place = 0; place < choices.texts.size(); ++place) {
            if (choices.groups.contains(place)) {
                holder = menu.addMenu(choices.groups[place]);
                holder->setFont(menu.font());
                holder->menuAction()->setCheckable(true);
            }
            QAction* const action = group->addAction(holder->addAction(choices.texts[place]));
            action->setCheckable(true);
            action->setToolTip(choices.tips.value(place));
            if (place == choices.current) {
                action->setChecked(true);
                holder->menuAction()->setChecked(true);
            }
        }
    });
    QObject::connect(group, &QActionGroup::triggered, &menu,
                     [group, list = std::move(list), choose = std::move(choose)](QAction* action) {
                         // Or a look at the modes, closed on the ticked one, would end the game.
                         if (const auto place = group->actions().indexOf(action);
                             place != list().current) {
                             choose(static_cast<int>(place));
                         }
                     });
}

} // namespace surefoot

#include "widgets/choice_menu.h"

#include <QActionGroup>

namespace surefoot {

void offerChoices(QMenu& menu, std::function<Choices()> list, std::function<void(int)> choose) {
    auto* group = new QActionGroup(&menu);
    QObject::connect(&menu, &QMenu::aboutToShow, group, [&menu, group, list] {
        menu.clear();
        const Choices choices = list();
        for (const QString& text : choices.texts) {
            QAction* action = group->addAction(menu.addAction(text));
            action->setCheckable(true);
            action->setChecked(menu.actions().size() - 1 == choices.current);
        }
    });
    QObject::connect(group, &QActionGroup::triggered, &menu,
                     [&menu, list = std::move(list), choose = std::move(choose)](QAction* action) {
                         // Or a look at the modes, closed on the ticked one, would end the game.
                         if (const auto place = menu.actions().indexOf(action);
                             place != list().current) {
                             choose(static_cast<int>(place));
                         }
                     });
}

} // namespace surefoot

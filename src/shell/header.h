#pragma once

#include "shell/game_shelf.h"
#include "shell/records/records_desk.h"

class QToolButton;

namespace Ui {
class MainWindow;
}

namespace surefoot {

class IconButton;
class PauseCover;

/// Joins the displays, buttons and banner that all games share to the one that is shown, and keeps
/// them true.
class Header : public QObject {
    Q_OBJECT

public:
    Header(Ui::MainWindow& ui, GameShelf& shelf, RecordsDesk& desk);

    /// For a change that the page does not know of, such as the language.
    void refresh();
    /// In the tooltips, and on the cover of a paused game.
    void nameKeys();

private:
    void follow(GamePage& page);
    std::array<std::pair<QToolButton*, QAction*>, 6> buttons() const;
    void announceNotice();
    void showReadings();
    void showBadge(const Status& status);
    void togglePause();

    Ui::MainWindow& ui_;
    GameShelf& shelf_;
    RecordsDesk& desk_;
    IconButton* badge_;
    PauseCover* pauseCover_;
    QStringList announced_;
};

} // namespace surefoot

#pragma once

#include "shell/game_shelf.h"
#include "shell/records/records_desk.h"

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

private:
    void follow(GamePage& page);
    void showReadings();
    void showBadge(const Status& status);
    void togglePause();

    Ui::MainWindow& ui_;
    GameShelf& shelf_;
    RecordsDesk& desk_;
    IconButton* badge_;
    PauseCover* pauseCover_;
};

} // namespace surefoot

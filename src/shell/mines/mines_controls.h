#pragma once

#include "shell/game_shelf.h"

#include <QObject>

namespace Ui {
class MainWindow;
}

namespace surefoot {

class Toast;

/// The buttons and actions that only Minesweeper has. They are put away while another game shows.
class MinesControls : public QObject {
    Q_OBJECT

public:
    MinesControls(Ui::MainWindow& ui, GameShelf& shelf, Toast& toast);

private:
    void connectActions();
    void share();
    void refresh();

    Ui::MainWindow& ui_;
    GameShelf& shelf_;
    Toast& toast_;
    MinesPage& page_;
    mines::MinesModel& model_;
};

} // namespace surefoot

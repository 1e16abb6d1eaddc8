#pragma once

#include "shell/records/records_desk.h"

#include <QObject>

namespace Ui {
class MainWindow;
}

namespace surefoot {

class IconButton;
class PauseCover;
class Toast;

/// Joins the window's displays, buttons, actions and banner to Minesweeper, and keeps them true.
class MinesControls : public QObject {
    Q_OBJECT

public:
    MinesControls(Ui::MainWindow& ui, MinesPage& page, RecordsDesk& desk, Toast& toast);

    /// For a change that the page does not know of, such as the language.
    void refresh();

private:
    void connectActions();
    void share();
    void showKind();
    void showLevel();

    Ui::MainWindow& ui_;
    RecordsDesk& desk_;
    Toast& toast_;
    MinesPage& page_;
    mines::MinesModel& model_;
    IconButton* kindButton_;
    PauseCover* pauseCover_;
};

} // namespace surefoot

#pragma once

#include "page/command.h"
#include "page/status.h"

namespace surefoot {

class Lcd;

/// The row above a board: the level, the two displays with the restart between them, and the
/// buttons of the page's commands. As it narrows, what matters least gives way.
class Header : public QWidget {
    Q_OBJECT

public:
    explicit Header(QWidget* parent);

    void setCommands(const QList<Command>& commands, const KeyMap& keys);
    void showStatus(const Status& status);
    void showReadings(const Readings& readings);
    /// In two rows and with the menu's button, for a window that wraps the board.
    void setStacked(bool stacked);
    int wantedHeight() const;
    QWidget& menuButton() const { return *menuButton_; }

signals:
    void commandWanted(const QString& id);
    void levelChosen(int place);
    /// A display has begun to run out.
    void urgent(const QString& words);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Button {
        Command command;
        IconButton* widget = nullptr;
        bool offered = false;
    };

    void arrange();
    /// Places as many buttons as fit in `room` at its end, and returns where they begin.
    int placeButtons(const QRect& room);
    int buttonsWidth() const;
    void put(QWidget* widget, const QRect& area) const;

    LevelBox* levelBox_;
    std::array<Lcd*, 2> lcds_;
    FaceButton* face_;
    IconButton* menuButton_;
    /// The tools come first.
    QList<Button> buttons_;
    /// Behind the buttons.
    QList<QRect> plates_;
    bool stacked_ = false;
};

/// A button's tip: its name, and its key if it has one.
QString tipWithKey(const QString& name, const QList<QKeySequence>& keys);

} // namespace surefoot

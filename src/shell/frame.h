#pragma once

#include "page/game_descriptor.h"

namespace surefoot {

class DoorBar;
class Header;
class NoticeCard;
class PauseCover;
class ReviewBar;

/// All that is in the window, and where it goes. The stage takes the room that is left by the bar
/// of doors, the header and the panel, which stands beside it or under it by the window's shape
/// alone. So nothing that happens in a game moves the board.
class Frame : public QWidget {
    Q_OBJECT

public:
    explicit Frame(QWidget* parent);

    void takeTheme();
    void showStatus(const Status& status, Page& page, const GameDescriptor& game);
    void showReadings(const Readings& readings);
    /// The size at which a view of this size is all that the stage holds.
    QSize sizeAround(QSize view) const;
    /// Leaves out the bar of doors, and keeps to text of the usual size.
    void setWrapping(bool wrapping);
    QWidget& menuButton() const;

    /// The parent of the pages' views.
    QWidget& stage() const { return *stage_; }
    DoorBar& doorBar() const { return *doorBar_; }
    Header& header() const { return *header_; }
    NoticeCard& card() const { return *card_; }
    ReviewBar& reviewBar() const { return *reviewBar_; }
    PauseCover& pauseCover() const { return *pauseCover_; }
    Toasts& toasts() const { return *toasts_; }

signals:
    void commandWanted(const QString& id);
    void firstPainted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fitText();
    void arrange();
    void arrangePanel();
    bool isWide() const;
    int stripHeight() const;
    int reviewHeight(int width) const;
    void put(QWidget* widget, const QRect& area) const;
    void announceNotice();

    DoorBar* doorBar_;
    Header* header_;
    QWidget* stage_;
    PauseCover* pauseCover_;
    ReviewBar* reviewBar_;
    NoticeCard* card_;
    Toasts* toasts_;
    StreakCard* streakCard_;
    QRect panel_;
    QStringList announced_;
    bool hasControls_ = true;
    bool hasStreak_ = false;
    bool wrapping_ = false;
    bool painted_ = false;
};

} // namespace surefoot

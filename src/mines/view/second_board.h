#pragma once

#include "mines/view/board_view.h"

#include <QLabel>

namespace surefoot::mines {

/// Another game that is only watched, beside the board or in its place. It stands on the board's
/// own view, and gives that back when it goes.
class SecondBoard : public QObject {
public:
    /// With the names of both, they stand side by side.
    SecondBoard(BoardView& first, SavedGame game, const TimeSource& now,
                const QStringList& names = {});
    ~SecondBoard() override;
    Q_DISABLE_COPY_MOVE(SecondBoard)

    void setLook(const Theme& theme, bool motion);
    /// With its pointer.
    void showUpTo(Milliseconds time, bool flowing);
    const MinesModel& model() const { return model_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();

    BoardView& first_;
    QStringList names_;
    MinesModel model_;
    BoardScene scene_;
    BoardView view_;
    QLabel firstName_;
    QLabel secondName_;
};

} // namespace surefoot::mines

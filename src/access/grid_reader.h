#pragma once

#include "core/grid.h"

#include <QTimer>
#include <QWidget>

namespace surefoot {

/// Makes a view a table for screen readers, with the cursor's tile as its focus. While none is
/// listening it does no work.
class GridReader : public QObject {
    Q_OBJECT

public:
    struct Board {
        std::function<Grid()> grid;
        std::function<Point()> cursor;
        /// In a word or two, and never more than the player can see.
        std::function<QString(Point)> stateOf;
        /// In the view's coordinates.
        std::function<QRectF(Point)> areaOf;
    };

    GridReader(QWidget& view, Board board);
    ~GridReader() override;

    const Board& board() const { return board_; }
    /// "row 3, column 5", counted from 1.
    static QString placeOf(Point tile);
    QString nameOf(Point tile) const;

    /// For a move of the cursor, or a change to its tile or to the size of the board.
    void refresh();
    void announce(const QString& text);
    void readNeighbours(bool diagonals);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void tell();

    QWidget& view_;
    Board board_;
    Grid toldGrid_;
    /// Empty when the focus must be told anew.
    std::optional<Point> toldCursor_;
    QString toldName_;
    QStringList pending_;
    /// All that one move causes is told together.
    QTimer soon_;
};

/// Has a screen reader say this, through the view that has the focus.
void announce(QWidget& view, const QString& text);

} // namespace surefoot

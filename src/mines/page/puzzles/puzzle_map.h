#pragma once

#include "mines/formats/campaign.h"
#include "mines/records/puzzle_log.h"
#include "widgets/sheet.h"

#include <QMap>

class QGridLayout;
class QLabel;

namespace surefoot::mines {

class MapButton;

/// The first page behind the Puzzles door: the daily puzzle, fresh ones, and the campaign with how
/// far the player is.
class PuzzleMap : public Sheet {
    Q_OBJECT

public:
    explicit PuzzleMap(QWidget* parent = nullptr);

    /// `begun` are the keys of those that were left unfinished.
    void showProgress(const PuzzleLog& log, const QSet<QString>& begun, QDate today);
    /// That puzzle's button gets the focus when the map next does.
    void setLastPlayed(const QString& key) { lastPlayed_ = key; }

signals:
    /// A campaign's id, `daily-`, or `fresh-` and a difficulty.
    void chosen(const QString& key);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    struct Row {
        QLabel* title = nullptr;
        QGridLayout* grid = nullptr;
        QList<MapButton*> buttons;
    };

    void addRow(const QStringList& keys);
    void arrange();

    QWidget* content_;
    /// The puzzles that are made on request, and then the chapters.
    QList<Row> rows_;
    QMap<QString, MapButton*> buttons_;
    QString lastPlayed_ = "1-1";
};

} // namespace surefoot::mines

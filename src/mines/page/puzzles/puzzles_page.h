#pragma once

#include "mines/page/puzzles/puzzle_board.h"
#include "mines/page/puzzles/puzzle_map.h"
#include "widgets/tool_row.h"

#include <QStackedWidget>

namespace surefoot::mines {

/// All that is behind the Puzzles door. The settings say which puzzle is open and how far each is,
/// so both come back after a restart.
class PuzzlesPage : public Page {
    Q_OBJECT

public:
    explicit PuzzlesPage(const PageContext& context);

    QWidget& view() override { return stack_; }
    Status status() override;
    Readings readings() override;
    void run(const QString& command) override;
    void goHome() override { goTo({}); }
    void choose(const QString& command, int place) override;
    void setShown(bool shown) override;

    PuzzleBoard& board() { return board_; }

protected:
    void takeSettings() override;
    void refreshView() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// To the map for an empty key.
    void goTo(const QString& key);
    /// Opens what the settings name, if it is not open.
    void follow();
    void start(const Puzzle& puzzle);
    void startAgain();
    void save();
    void showMap();
    /// By their keys.
    QMap<QString, QString> begun() const;
    Settings withProgress(const QString& key, const QString& progress) const;

    /// Null unless one of the campaign is open.
    const CampaignPuzzle* ofCampaign() const;
    /// 0 unless a fresh one is open.
    int difficulty() const;
    /// Invalid unless a daily one is open.
    QDate day() const;
    /// The keys that the box at the top left offers.
    QStringList keysNearby() const;
    QString titleOf(const QString& key) const;
    Notice ownNotice();

    QStackedWidget stack_;
    PuzzleMap map_;
    QWidget desk_;
    PuzzleBoard board_;
    ToolRow tools_{"puzzleTool"};
    PuzzleLog log_;
    std::optional<std::uint64_t> seed_;
    std::uint64_t made_ = 0;
    bool isShown_ = false;
    std::optional<QString> key_;
    Worker maker_;
};

} // namespace surefoot::mines

#pragma once

#include "shell/game_switcher.h"
#include "shell/records/records_view.h"

namespace surefoot {

/// The present game's records behind their door, and what is done with a game chosen in them.
class RecordsPage : public Page {
    Q_OBJECT

public:
    RecordsPage(const PageContext& context, GameSwitcher& switcher);

    QWidget& view() override { return sheet_; }
    Status status() override { return {.hasControls = false}; }
    void setShown(bool shown) override;
    void turnTo(RecordsView::Tab tab);

protected:
    void takeSettings() override;

private:
    /// Makes the records afresh, so that they are never out of date.
    void build();
    /// Asks first if it `deals` a game in place of one in progress.
    void askIf(bool deals, const std::function<void()>& go);
    void load(qint64 id, Use wanted);
    void use(const records::StoredGame& game, Use use);

    records::AsyncHistory& history_;
    GameSwitcher& switcher_;
    QWidget sheet_;
    /// Null while another page is shown.
    RecordsView* records_ = nullptr;
    RecordsView::Tab tab_ = RecordsView::Tab::Best;
    /// What they were built for.
    QStringList look_;
};

} // namespace surefoot

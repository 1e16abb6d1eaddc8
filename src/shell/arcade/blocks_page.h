#pragma once

#include "blocks/view/blocks_view.h"
#include "shell/arcade/arcade_page.h"

namespace surefoot {

class BlocksPage : public ArcadePage {
    Q_OBJECT

public:
    explicit BlocksPage(const Parts& parts);

    Manner manner() const override { return {.hasHints = false, .isRealTime = true}; }
    void apply(const Settings& settings, const Theme& theme) override;
    std::optional<Settings> settingsFor(int level) const override;
    void hint() override {}
    std::array<Reading, 2> readings() override;
    Status status() override;
    Ledger ledger() override;

protected:
    arcade::Start startOf(const Settings& settings) const override;
    Settings settingsPlaying(const arcade::Start& start) const override;
    QString nameOf(const arcade::Start& start) const override;
    bool isLandmark(Input input) const override;
    Notice playingNotice() override;
    Notice summary(const records::Entry& entry) override;

private:
    static QString nameOf(blocks::Mode mode);
    const blocks::Game& game() { return session().game<blocks::Game>(); }

    blocks::BlocksView* blocksView_;
};

} // namespace surefoot

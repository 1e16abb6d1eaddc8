#pragma once

#include "arcade/page/arcade_page.h"
#include "blocks/view/blocks_view.h"

namespace surefoot::blocks {

class BlocksPage : public arcade::ArcadePage {
    Q_OBJECT

public:
    explicit BlocksPage(const PageContext& context);

    /// With its mnemonic.
    static QString title() { return tr("&Blocks"); }

    BlocksView& view() override { return view_; }
    std::optional<Settings> settingsFor(int level) const override;
    Readings readings() override;
    RecordsSpec recordsSpec() override;

protected:
    void takeSettings() override;
    Status gameStatus() override;
    bool isLandmark(Input input) const override;
    arcade::Start startOf(const Settings& settings) const override;
    Settings settingsPlaying(const arcade::Start& start) const override;
    QString nameOf(const arcade::Start& start) const override;
    Notice playingNotice() override;
    NoticeWords summary(const records::Entry& entry) override;

private:
    static QString nameOf(Mode mode);
    const Game& game() { return session().game<Game>(); }

    BlocksView view_;
};

} // namespace surefoot::blocks

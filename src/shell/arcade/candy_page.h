#pragma once

#include "candy/view/candy_view.h"
#include "shell/arcade/arcade_page.h"

namespace surefoot {

class CandyPage : public ArcadePage {
    Q_OBJECT

public:
    explicit CandyPage(const Parts& parts);

    Manner manner() const override { return {}; }
    void apply(const Settings& settings, const Theme& theme) override;
    std::optional<Settings> settingsFor(int level) const override;
    void hint() override { candyView_->hint(); }
    std::array<Reading, 2> readings() override;
    Status status() override;
    Ledger ledger() override;

protected:
    arcade::Start startOf(const Settings& settings) const override;
    Settings settingsPlaying(const arcade::Start& start) const override;
    QString nameOf(const arcade::Start& start) const override;
    bool isLandmark(Input /*input*/) const override { return true; }
    Notice playingNotice() override;
    Notice summary(const records::Entry& entry) override;

private:
    /// Every mode with every difficulty has a place, mode by mode.
    static int placeOf(const arcade::Start& start);
    static arcade::Start startAt(int place);

    const candy::Game& game() { return session().game<candy::Game>(); }

    candy::CandyView* candyView_;
};

} // namespace surefoot

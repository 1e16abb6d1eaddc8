#pragma once

#include "arcade/page/arcade_page.h"
#include "blocks/rules/review.h"
#include "blocks/view/blocks_view.h"

namespace surefoot::blocks {

inline const QString kUndoPiece = "blocks.undo";

class BlocksPage : public arcade::ArcadePage {
    Q_OBJECT

public:
    explicit BlocksPage(const PageContext& context);

    /// With its mnemonic.
    static QString title() { return tr("&Blocks"); }

    BlocksView& view() override { return view_; }
    std::optional<Settings> settingsFor(int level) const override;
    void use(const records::StoredGame& game, Use use) override;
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
    void runOwn(const QString& command) override;
    records::Standing standingOf(const arcade::Start& start,
                                 records::Standing usual) const override;
    Milliseconds timeLimit() override { return game().mode() == Mode::Ultra ? kUltraTime : 0; }
    void startReview(const arcade::Run& run, Worker& worker) override;
    std::optional<arcade::ReviewWords> reviewWords() override;
    void showFinding(qsizetype place) override;

private:
    static QString nameOf(Mode mode);
    QString termsOf(Mode mode) const;
    static QString reasonFor(const Advice& advice);
    void findBestSplits();
    const Game& game() { return session().game<Game>(); }

    records::AsyncHistory& history_;
    BlocksView view_;
    std::optional<Advice> hint_;
    std::optional<Review> review_;
};

} // namespace surefoot::blocks

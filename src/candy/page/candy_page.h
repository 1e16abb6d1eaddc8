#pragma once

#include "arcade/page/arcade_page.h"
#include "candy/model/rulebook.h"
#include "candy/rules/review.h"
#include "candy/view/candy_view.h"

namespace surefoot::candy {

inline const QString kUndoMove = "candy.undo";
inline const QString kChooseLevel = "candy.level";

class CandyPage : public arcade::ArcadePage {
    Q_OBJECT

public:
    explicit CandyPage(const PageContext& context);

    /// With its mnemonic.
    static QString title() { return tr("&Candy"); }

    CandyView& view() override { return view_; }
    std::optional<Settings> settingsFor(int level) const override;
    Choices choices(const QString& command) override;
    void choose(const QString& command, int place) override;
    void setShown(bool shown) override;
    Readings readings() override;
    RecordsSpec recordsSpec() override;

protected:
    void takeSettings() override;
    Status gameStatus() override;
    void runOwn(const QString& command) override;
    bool isLandmark(Input /*input*/) const override { return true; }
    arcade::Start startOf(const Settings& settings) const override;
    Settings settingsPlaying(const arcade::Start& start) const override;
    QString nameOf(const arcade::Start& start) const override;
    Notice playingNotice() override;
    NoticeWords summary(const records::Entry& entry) override;
    std::optional<Notice::Offer> nextOffer() override;
    records::Standing standingOf(const arcade::Start& start,
                                 records::Standing usual) const override;
    Milliseconds timeLimit() override { return game().mode() == Mode::Timed ? kTimedLength : 0; }
    bool isSettled() override { return !view_.isAnimating(); }
    void startReview(const arcade::Run& run, Worker& worker) override;
    std::optional<arcade::ReviewWords> reviewWords() override;
    void showFinding(qsizetype place) override;

private:
    /// What the player is told of a mode.
    struct ModeWords {
        QString name, terms, ending;
    };

    static ModeWords wordsOf(Mode mode);
    static QString nameOf(Difficulty difficulty);
    /// Every mode with every difficulty, mode by mode, and then the level that was chosen last.
    QList<arcade::Start> starts() const;
    NoticeWords standingWords();
    NoticeWords levelWords(const Level& level);
    void findStars();

    const Game& game() { return session().game<Game>(); }

    records::AsyncHistory& history_;
    CandyView view_;
    Stars stars_{};
    std::optional<Review> review_;
};

} // namespace surefoot::candy

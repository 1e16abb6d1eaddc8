#pragma once

#include "arcade/page/arcade_page.h"
#include "candy/view/candy_view.h"

namespace surefoot::candy {

class CandyPage : public arcade::ArcadePage {
    Q_OBJECT

public:
    explicit CandyPage(const PageContext& context);

    /// With its mnemonic.
    static QString title() { return tr("&Candy"); }

    CandyView& view() override { return view_; }
    std::optional<Settings> settingsFor(int level) const override;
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

private:
    /// What the player is told of a mode.
    struct ModeWords {
        QString name, terms, ending;
    };

    static ModeWords wordsOf(Mode mode);
    static QString nameOf(Difficulty difficulty);
    /// Every mode with every difficulty, mode by mode.
    static QList<arcade::Start> starts();

    const Game& game() { return session().game<Game>(); }

    CandyView view_;
};

} // namespace surefoot::candy

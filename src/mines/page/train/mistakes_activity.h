#pragma once

#include "mines/page/train/activity.h"

namespace surefoot::mines {

/// The wrong moves and long thinks of the player's own games, as drills that come back.
class MistakesActivity : public Activity {
    Q_OBJECT

public:
    explicit MistakesActivity(const Training& training);

    void describe(Status& status) override;
    Readings readings() override;
    void advance() override;
    void hint() override { showProof(); }
    void refresh() override;

private:
    QList<Stumble> due() const;
    void load(const Stumble& stumble);
    void note(bool right);
    QString outlook() const;
    Notice rest() const;

    /// Empty while there is none to ask.
    std::optional<Stumble> current_;
    /// The keys of those that were passed over, or gave no drill.
    QSet<QString> passed_;
    int doneCount_ = 0;
};

} // namespace surefoot::mines

#pragma once

#include "mines/page/train/activity.h"

namespace surefoot::mines {

/// Endless rated drills, of one idea or mixed.
class DrillsActivity : public Activity {
    Q_OBJECT

public:
    explicit DrillsActivity(const Training& training);

    void describe(Status& status) override;
    Readings readings() override;
    void advance() override;
    void hint() override { showProof(); }
    void choose(int place) override;
    void refresh() override;

private:
    void ask();
    void rate(bool right);
    int rating() const { return qRound(training().log.rating().rating); }

    /// The value of kDrillIdea that the drill on the board was made for. Empty before the first.
    QString key_;
    /// Drills that were passed over since the last answer.
    std::uint64_t skipped_ = 0;
    int ratingChange_ = 0;
};

} // namespace surefoot::mines

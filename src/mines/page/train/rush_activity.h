#pragma once

#include "mines/page/train/activity.h"

namespace surefoot::mines {

/// Three minutes of ever harder drills. Only the time with a drill on the board counts.
class RushActivity : public Activity {
    Q_OBJECT

public:
    explicit RushActivity(const Training& training);

    void describe(Status& status) override;
    Readings readings() override;
    void advance() override;
    bool runsAgainstClock() const override { return true; }

private:
    enum class Stage { Before, Running, Over };

    void start(const TrainingLog::RushState& from);
    void ask(int delay);
    void take(bool right);
    void tick();
    void end();
    Milliseconds timeLeft() const;
    void save() const;
    QList<NamedFigure> ranking() const;
    Notice introduction();
    Notice progress() const;
    Notice result();

    Stage stage_ = Stage::Before;
    Rush rush_;
    qint64 startedAt_ = 0;
    /// When the drill on the board was asked.
    Milliseconds left_ = Rush::kLength;
    /// The time that the last answer gained or lost.
    Milliseconds gained_ = 0;
};

} // namespace surefoot::mines

#pragma once

#include "mines/lessons/lessons.h"
#include "mines/page/train/activity.h"

namespace surefoot::mines {

/// The lessons, each on a small board that is to be cleared.
class LessonsActivity : public Activity {
    Q_OBJECT

public:
    explicit LessonsActivity(const Training& training);

    void describe(Status& status) override;
    Readings readings() override;
    void advance() override;
    void hint() override { board().coach().advanceHint(); }
    void choose(int place) override;
    void refresh() override { lessons_ = lessons(); }

private:
    void end(bool won);
    void explainMistake();
    int doneCount() const;
    Notice notice();

    QList<Lesson> lessons_;
    int place_ = 0;
    /// Takes back a dig that hit a mine.
    QTimer secondLook_;
};

} // namespace surefoot::mines

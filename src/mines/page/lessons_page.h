#pragma once

#include "mines/lessons/lessons.h"
#include "mines/page/shown_board.h"

namespace surefoot::mines {

/// The lessons, each on a small board, behind the Train door.
class LessonsPage : public Page {
    Q_OBJECT

public:
    explicit LessonsPage(const PageContext& context);

    QWidget& view() override { return board_.view; }
    Status status() override;
    Readings readings() override;
    void run(const QString& command) override;
    void choose(const QString& command, int place) override;
    void setShown(bool shown) override;

    const MinesModel& model() const { return model_; }

protected:
    void takeSettings() override;

private:
    void start(int place);
    void end(bool won);
    int doneCount() const;
    Notice notice();

    MinesModel model_;
    ShownBoard board_;
    QList<Lesson> lessons_;
    int place_ = -1;
    /// Takes back a dig that hit a mine.
    QTimer secondLook_;
};

} // namespace surefoot::mines

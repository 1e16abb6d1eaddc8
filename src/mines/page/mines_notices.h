#pragma once

#include "mines/page/mines_page.h"

namespace surefoot::mines {

/// What the panel says beside a game of Minesweeper. Its offers act on the page.
class MinesNotices {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::MinesNotices)

public:
    explicit MinesNotices(MinesPage& page)
        : page_(page), model_(page.model()), game_(model_.game()), speed_(page.speed()) {}

    Notice current() const;

private:
    // mines_notices.cpp: before and during a game.

    /// Why the game will not be ranked, where the player might think that it would.
    QString standing() const;
    QString labels() const;
    /// What a daily board counts for.
    QString dailyTerms() const;
    /// For those who have neither left the first level nor done a lesson.
    QString welcome() const;
    QList<NamedFigure> boardFigures() const;
    static QString paragraphs(QStringList texts);
    int percentCleared() const;
    bool isLaying() const;
    QString workInHand() const;
    Notice wait() const;
    NoticeWords opening() const;
    NoticeWords progress() const;
    Notice failure() const;

    // result_notices.cpp: at its end.

    NoticeWords win() const;
    NoticeWords loss() const;
    Notice result() const;

    // review_notices.cpp: looking back.

    Notice replay() const;
    Notice summary() const;
    Notice::Link linkTo(std::size_t step) const;
    Notice reviewStep() const;
    Notice why() const;

    // speed_notices.cpp: the fewest clicks, and races.

    std::function<void()> running(const QString& command) const;
    QString clicksSentence() const;
    QList<Notice::Link> speedLinks() const;
    QList<NamedFigure> raceTimes() const;
    Notice race() const;
    /// Turns a result into that of a race.
    void tellOfRace(Notice& notice) const;
    Notice comparison() const;

    MinesPage& page_;
    MinesModel& model_;
    const Game& game_;
    SpeedPlay& speed_;
};

} // namespace surefoot::mines

#include "mines/lessons/lessons.h"

#include "mines/lessons/pupil.h"

#include <QTest>

using namespace surefoot;
using namespace surefoot::mines;
using namespace surefoot::test;

namespace {

struct Aim {
    const char* key;
    /// The least that clears the board.
    Skill skill;
    /// What the coach makes of it.
    const char* idea;
};

constexpr Aim kAims[] = {
    {"first-one", Skill::LoneOne, "one number"},
    {"all-mines-found", Skill::Satisfied, "one number"},
    {"no-tile-to-spare", Skill::Filled, "one number"},
    {"chording", Skill::Satisfied, "one number"},
    {"one-one", Skill::EqualPair, "1-1"},
    {"one-two", Skill::PlainPair, "1-2"},
    {"one-two-one", Skill::PlainPair, "1-2-1"},
    {"one-two-two-one", Skill::PlainPair, "1-2-2-1"},
    {"subtract-flags", Skill::AnyPair, "1-1 after flags"},
    {"chain", Skill::Chain, "chain"},
    {"rest-is-safe", Skill::RestIsSafe, "rest is safe"},
    {"count-decides", Skill::MineCount, "count decides"},
};

Lesson lessonCalled(const QString& key) {
    const QList<Lesson> all = lessons();
    return all.at(std::ranges::find(all, key, &Lesson::key) - all.begin());
}

/// The move of this kind that opens the most tiles without a loss.
Move bestMove(const Game& game, Action action) {
    Move best;
    std::size_t most = 0;
    for (int tile = 0; tile < game.grid().tileCount(); ++tile) {
        const Change change =
            Game(game).apply({.action = action, .tile = game.grid().pointOf(tile)});
        if (change.exploded.empty() && change.opened.size() > most) {
            most = change.opened.size();
            best = change.move;
        }
    }
    return best;
}

std::optional<int> movesToClear(Game game, Action action) {
    int moves = 0;
    while (!game.isOver() && !game.apply(bestMove(game, action)).isEmpty()) {
        ++moves;
    }
    return game.phase() == Phase::Won ? std::optional(moves) : std::nullopt;
}

void addLessonRows() {
    QTest::addColumn<int>("index");
    for (int index = 0; index < std::ssize(kAims); ++index) {
        QTest::newRow(kAims[index].key) << index;
    }
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void keysAndOrderAreStable() {
        const QList<Lesson> all = lessons();
        QCOMPARE(all.size(), std::ssize(kAims));
        for (int index = 0; index < all.size(); ++index) {
            QCOMPARE(all[index].key, kAims[index].key);
        }
    }

    void isSmall_data() { addLessonRows(); }
    void isSmall() {
        QFETCH(int, index);
        const Lesson lesson = lessons().at(index);
        QVERIFY(!lesson.title.isEmpty());
        QVERIFY(!lesson.text.isEmpty() && lesson.text.size() < 260);
        QVERIFY(lesson.start.layout.grid().width <= 9 && lesson.start.layout.grid().height <= 6);
    }

    void startsInPlayWithProvableFlags_data() { addLessonRows(); }
    void startsInPlayWithProvableFlags() {
        QFETCH(int, index);
        const Replay start = lessons().at(index).start;
        QVERIFY(!start.layout.start());
        QVERIFY(std::ranges::all_of(start.clicks, [](const Move& m) { return m.time == 0; }));
        const Game game = start.played();
        QCOMPARE(game.phase(), Phase::Playing);
        const Enumeration layouts = enumerate(game.position());
        for (int tile = 0; tile < game.grid().tileCount(); ++tile) {
            QVERIFY(!game.position().isFlagged(tile) ||
                    (start.layout.hasMine(tile) && layouts.isMine(tile)));
        }
    }

    void needsNoGuess_data() { addLessonRows(); }
    void needsNoGuess() {
        QFETCH(int, index);
        Game game = lessons().at(index).start.played();
        while (!game.isOver()) {
            const int before = game.openedCount();
            const Enumeration layouts = enumerate(game.position());
            for (int tile = 0; tile < game.grid().tileCount(); ++tile) {
                if (!game.position().isOpen(tile) && layouts.isSafe(tile)) {
                    game.apply({.action = Action::Dig, .tile = game.grid().pointOf(tile)});
                }
            }
            QVERIFY(game.openedCount() > before);
        }
        QCOMPARE(game.phase(), Phase::Won);
    }

    void needsItsIdeaAndNothingHarder_data() { addLessonRows(); }
    void needsItsIdeaAndNothingHarder() {
        QFETCH(int, index);
        const Game game = lessons().at(index).start.played();
        const Skill skill = kAims[index].skill;
        const auto weaker = static_cast<Skill>(static_cast<int>(skill) - 1);
        QCOMPARE(Pupil(game, weaker).game().phase(), Phase::Playing);
        QCOMPARE(Pupil(game, skill).game().phase(), Phase::Won);
    }

    void coachTeachesTheSameIdea_data() { addLessonRows(); }
    void coachTeachesTheSameIdea() {
        QFETCH(int, index);
        const Game start = lessons().at(index).start.played();
        // The coach prefers what is near the pointer, which may be anywhere.
        for (int near = 0; near < start.grid().tileCount(); ++near) {
            Game game = start;
            const std::vector<std::string> ideas = followHints(game, game.grid().pointOf(near));
            QCOMPARE(game.phase(), Phase::Won);
            QCOMPARE(ideas.front().c_str(), kAims[index].idea);
            for (const std::string& idea : ideas) {
                QVERIFY2(idea == kAims[index].idea || idea == "one number", idea.c_str());
            }
        }
    }

    // No board needs a chord, so this one has to reward it.
    void chordsHalveTheWork() {
        const Game game = lessonCalled("chording").start.played();
        const std::optional<int> chords = movesToClear(game, Action::Chord);
        QVERIFY(chords);
        QVERIFY(chords.value_or(0) * 2 <= movesToClear(game, Action::Dig));
    }

    void numbersAloneLeaveTwoArrangements() {
        const Game game = lessonCalled("count-decides").start.played();
        Premises premises = everyNumberOf(game.position());
        premises.mineCount = false;
        QVERIFY(enumerate(game.position(), premises).layouts == 2);
        QVERIFY(enumerate(game.position()).layouts == 1);
    }
};

QTEST_GUILESS_MAIN(LessonsTest)
#include "lessons_test.moc"

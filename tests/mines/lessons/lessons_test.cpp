#include "mines/lessons/lessons.h"

#include "mines/lessons/pupil.h"
#include "support/players.h"

#include <QTest>

using namespace surefoot;
using namespace surefoot::mines;
using namespace surefoot::test;

namespace {

struct Aim {
    const char* key;
    /// The least that clears the board.
    Skill skill;
};

constexpr Aim kAims[] = {
    {"first-one", Skill::LoneOne},
    {"all-mines-found", Skill::Satisfied},
    {"no-tile-to-spare", Skill::Filled},
    {"chording", Skill::Satisfied},
    {"one-one", Skill::EqualPair},
    {"one-one-plus", Skill::EqualPair},
    {"one-two", Skill::PlainPair},
    {"one-two-plus", Skill::PlainPair},
    {"one-two-c", Skill::PlainPair},
    {"one-two-c-plus", Skill::PlainPair},
    {"one-two-one", Skill::PlainPair},
    {"one-two-two-one", Skill::PlainPair},
    {"subtract-flags", Skill::AnyPair},
    {"reduced-one-two", Skill::AnyPair},
    {"reduced-one-two-one", Skill::AnyPair},
    {"hole-1", Skill::EqualPair},
    {"hole-2", Skill::EqualPair},
    {"hole-3", Skill::EqualPair},
    {"triangle-1", Skill::EqualPair},
    {"triangle-2", Skill::PlainPair},
    {"triangle-3", Skill::PlainPair},
    {"triangle-4", Skill::PlainPair},
    {"triangle-5", Skill::PlainPair},
    {"chain", Skill::Chain},
    {"corner-131", Skill::Chain},
    {"corner-222", Skill::Chain},
    {"split-two", Skill::Chain},
    {"t-pattern", Skill::Chain},
    {"dependency-chain", Skill::Chain},
    {"rest-is-safe", Skill::RestIsSafe},
    {"count-decides", Skill::MineCount},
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
        const Lesson lesson = lessons().at(index);
        // The coach prefers what is near the pointer, which may be anywhere.
        for (int near = 0; near < lesson.start.layout.grid().tileCount(); ++near) {
            Game game = lesson.start.played();
            for (bool first = true; !game.isOver(); first = false) {
                const Hint hint = hintAt(game.position(), game.grid().pointOf(near)).value();
                const Idea idea = hint.naming.value().idea;
                QVERIFY(idea.family <= lesson.idea.family);
                QVERIFY(!first || idea.satisfies(lesson.idea));
                game.apply(moveFor(hint, game.grid()));
            }
            QCOMPARE(game.phase(), Phase::Won);
        }
    }

    void everyPatternHasALesson() {
        const QList<Lesson> all = lessons();
        for (const auto& [pattern, key] : kPatternKeys) {
            QVERIFY2(std::ranges::count(all, ideaOf(pattern), &Lesson::idea) > 0,
                     std::string(key).c_str());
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

#include "mines/lessons/lessons.h"

#include "mines/coach/hint.h"
#include "mines/formats/idea_names.h"
#include "mines/lessons/chapters.h"

namespace surefoot::mines {

Replay Lessons::startFrom(const Rows& rows) {
    const Grid grid{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    const auto signOf = [&](int tile) { return rows[tile / grid.width][tile % grid.width]; };
    Layout layout(grid);
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        if (signOf(tile) == '*' || signOf(tile) == 'F') {
            layout.setMine(tile, true);
        }
    }
    Position position(layout.size());
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        if (signOf(tile) == '-') {
            position.open(tile, layout.number(tile));
        } else if (signOf(tile) == 'F') {
            position.flag(tile);
        }
    }
    return replayLeadingTo(position, std::move(layout));
}

Lesson Lessons::named(const QString& key, Pattern pattern, const QString& text, const Rows& rows) {
    return {key, IdeaNames::of(ideaOf(pattern)), text, startFrom(rows), ideaOf(pattern)};
}

QList<Lesson> lessons() {
    QList<Lesson> all;
    for (const auto chapter :
         {Lessons::oneNumber, Lessons::walls, Lessons::reductions, Lessons::holes,
          Lessons::triangles, Lessons::severalNumbers, Lessons::counting}) {
        const qsizetype first = all.size();
        all += chapter();
        all[first].beginsChapter = first > 0;
    }
    return all;
}

std::vector<int> numbersToRing(const Lesson& lesson) {
    if (lesson.idea.family == Family::OneNumber) {
        return {};
    }
    const Position position = lesson.start.played().position();
    const Hint hint = findHint(position, Analyzer().analyze(position).value(), {}).value();
    std::vector<int> numbers = hint.clues;
    for (const Naming::Number& number : hint.naming->numbers) {
        numbers.push_back(number.tile);
    }
    sortTiles(numbers);
    return numbers;
}

int countDone(const QList<Lesson>& lessons, const QStringList& keys) {
    return static_cast<int>(std::ranges::count_if(
        lessons, [&](const Lesson& lesson) { return keys.contains(lesson.key); }));
}

} // namespace surefoot::mines

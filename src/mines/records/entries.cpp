#include "mines/records/entries.h"

#include "mines/formats/size_text.h"
#include "mines/rules/keys.h"
#include "runtime/key_text.h"

namespace surefoot::mines {
namespace {

records::Standing standingOf(Origin origin) {
    if (origin == Origin::Fresh) {
        return records::Standing::FirstTry;
    }
    return origin == Origin::Known ? records::Standing::KnownBoard : records::Standing::Practice;
}

} // namespace

QString keyOf(Idea idea) {
    return idea.pattern ? keyText(kPatternKeys, *idea.pattern)
                        : "any-" + keyText(kFamilyKeys, idea.family);
}

std::optional<Idea> ideaOfKey(const QString& key) {
    for (int number = 0; number < kIdeaCount; ++number) {
        if (keyOf(ideaNumbered(number)) == key) {
            return ideaNumbered(number);
        }
    }
    return std::nullopt;
}

QString orderKeyOf(const GameSetup& setup) {
    return setup.order.idea ? keyOf(*setup.order.idea) : QString(setup.isHard() ? kHardKey : "");
}

records::Category categoryOf(const Deal& deal, BoardSize size) {
    if (deal.day.isValid()) {
        return dailyCategory();
    }
    const Level level = deal.setup ? deal.setup->level() : levelOf(size);
    records::Category category{
        kGameKey, level == Level::Custom ? sizeText(size) : keyText(kLevelKeys, level), kFixedKey};
    if (deal.setup) {
        category.mode = keyText(kModeKeys, deal.setup->mode);
        category.rule = keyText(kFirstClickKeys, deal.setup->firstClick);
        if (const QString order = orderKeyOf(*deal.setup); !order.isEmpty()) {
            category.rule += '+' + order;
        }
    }
    return category;
}

records::Category dailyCategory() {
    return {kGameKey, kDailyKey};
}

records::Entry entryOf(const MinesModel& model, records::Outcome outcome) {
    const Game& game = model.record();
    const BoardSize size = game.position().size();
    const std::vector<Move>& moves = game.moves();
    records::Entry entry{.category = categoryOf(model.deal(), size),
                         .outcome = outcome,
                         .standing = standingOf(model.deal().origin),
                         .assisted = model.isAssisted(),
                         .day = model.deal().day,
                         .time = model.clock().elapsed(),
                         .moves = std::ssize(model.clicks()),
                         .width = size.grid.width,
                         .height = size.grid.height,
                         .mines = size.mines,
                         .opened = game.openedCount(),
                         .flagged = std::any_of(moves.begin(), moves.end(), [](const Move& move) {
                             return move.action == Action::Flag;
                         })};
    if (outcome != records::Outcome::Playing) {
        entry.bbbv = model.measures().bbbv;
        entry.solved = model.measures().solved;
    }
    if (outcome == records::Outcome::Won) {
        entry.merit = entry.time;
    }
    return entry;
}

Measures measuresOf(const records::Entry& entry) {
    return {entry.time, entry.bbbv, entry.solved, entry.moves};
}

} // namespace surefoot::mines

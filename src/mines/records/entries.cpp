#include "mines/records/entries.h"

#include "mines/formats/size_text.h"
#include "mines/rules/keys.h"
#include "runtime/key_text.h"

namespace surefoot::mines {

records::Standing standingOf(Origin origin) {
    if (origin == Origin::Fresh) {
        return records::Standing::FirstTry;
    }
    return origin == Origin::Known ? records::Standing::KnownBoard : records::Standing::Practice;
}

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
    const GridKind kind = std::exchange(size.grid.kind, GridKind::Square);
    records::Category category{
        kGameKey, level == Level::Custom ? sizeText(size) : keyText(kLevelKeys, level), kFixedKey};
    if (kind != GridKind::Square) {
        category.level.prepend(keyText(kGridKeys, kind) + ':');
    }
    if (deal.setup) {
        category.mode = keyText(kModeKeys, deal.setup->mode);
        category.rule = keyText(kFirstClickKeys, deal.setup->firstClick);
        if (const QString order = orderKeyOf(*deal.setup); !order.isEmpty()) {
            category.rule += '+' + order;
        }
        if (const auto& range = deal.setup->order.bbbv) {
            category.rule +=
                QString("+%1%2-%3").arg(kBbbvPrefix).arg(range->least).arg(range->most);
        }
    }
    return category;
}

records::Category dailyCategory() {
    return {kGameKey, kDailyKey};
}

records::Entry entryOf(const Game& game, const Deal& deal, Milliseconds time, qint64 clicks) {
    const BoardSize size = game.position().size();
    return {.category = categoryOf(deal, size),
            .standing = standingOf(deal.origin),
            .day = deal.day,
            .time = time,
            .moves = clicks,
            .width = size.grid.width,
            .height = size.grid.height,
            .mines = size.mines,
            .opened = game.openedCount(),
            .flagged = std::ranges::count(game.moves(), Action::Flag, &Move::action) > 0};
}

records::Entry entryOf(const MinesModel& model, records::Outcome outcome) {
    records::Entry entry =
        entryOf(model.record(), model.deal(), model.clock().elapsed(), std::ssize(model.clicks()));
    entry.outcome = outcome;
    entry.assisted = model.isAssisted();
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

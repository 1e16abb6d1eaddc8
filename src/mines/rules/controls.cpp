#include "mines/rules/controls.h"

namespace surefoot::mines {

std::optional<Action> interpret(Gesture gesture, Point tile, const Position& position,
                                Controls controls) {
    if (!position.grid().contains(tile)) {
        return std::nullopt;
    }
    const int index = position.grid().indexOf(tile);
    const auto onlyIf = [](bool allowed, Action action) {
        return allowed ? std::optional(action) : std::nullopt;
    };

    if (gesture == Gesture::Chord) {
        return Action::Chord;
    }
    if (position.isOpen(index)) {
        return onlyIf(gesture == Gesture::Open ||
                          (gesture != Gesture::Mark && controls.clickChords),
                      Action::Chord);
    }
    if (gesture == Gesture::Mark || gesture == Gesture::FlagClick) {
        if (position.isFlagged(index)) {
            return controls.questionMarks ? Action::Question : Action::Unmark;
        }
        return position.isQuestioned(index) ? Action::Unmark : Action::Flag;
    }
    if (position.isFlagged(index)) {
        return onlyIf(gesture == Gesture::Click && controls.clickLiftsFlag, Action::Unmark);
    }
    return Action::Dig;
}

std::vector<int> pressedBy(Gesture gesture, Point tile, const Position& position,
                           Controls controls) {
    std::vector<int> pressed;
    const auto press = [&](int index) {
        if (position.isDiggable(index)) {
            pressed.push_back(index);
        }
    };
    const std::optional<Action> action = interpret(gesture, tile, position, controls);
    if (action == Action::Dig || action == Action::Chord) {
        press(position.grid().indexOf(tile));
    }
    if (action == Action::Chord) {
        position.grid().forEachNeighbour(position.grid().indexOf(tile), press);
    }
    return pressed;
}

} // namespace surefoot::mines

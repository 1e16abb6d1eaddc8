#include "mines/model/live_choices.h"

namespace surefoot::mines {

void LiveChoices::weigh(const Position& position, std::optional<Point> played) {
    if (question_ != std::pair(position, played)) {
        stop();
        question_ = {position, played};
        isWorking_ = true;
        goOn(std::make_shared<std::optional<ChoiceWeigher>>(), 0);
    }
}

void LiveChoices::stop() {
    worker_.cancel();
    question_.reset();
    choices_.clear();
    isWorking_ = false;
}

void LiveChoices::goOn(const std::shared_ptr<std::optional<ChoiceWeigher>>& weigher,
                       int layoutsDone) {
    constexpr int kMostLayouts = 4000;
    const int layouts = std::clamp(layoutsDone / 2, 30, 200);
    worker_.run(
        [weigher, layouts, question = *question_](const std::stop_token& stop) {
            if (!*weigher) {
                weigher->emplace(question.first, question.second, stop);
            }
            (*weigher)->playOut(layouts, 1, stop);
            return (*weigher)->choices();
        },
        [this, weigher, done = layoutsDone + layouts](std::vector<Choice> choices) {
            choices_ = std::move(choices);
            isWorking_ = !choices_.empty() && choices_.front().error && done < kMostLayouts;
            if (isWorking_) {
                goOn(weigher, done);
            }
            emit changed();
        });
}

} // namespace surefoot::mines

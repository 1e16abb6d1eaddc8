#include "mines/page/choice_words.h"

#include "page/record_names.h"
#include "runtime/languages.h"

namespace surefoot::mines {

QString ChoiceWords::chanceOf(const Choice& choice) {
    // Rounded towards the middle, so that 0 and 100 are exact.
    const double percent = 100 * choice.winChance;
    if (!choice.error) {
        return tr("%1%").arg(RecordNames::figure(
            percent > 0 && percent < 100 ? std::clamp(percent, 0.1, 99.9) : percent, 1));
    }
    return keptInOrder(tr("%1%").arg(RecordNames::figure(percent, 0) + "\u00a0±\u00a0" +
                                     RecordNames::figure(std::max(1.0, 100 * *choice.error), 0)));
}

QString ChoiceWords::costOf(Point played, const std::vector<Choice>& choices) {
    const auto own = std::ranges::find(choices, played, &Choice::tile);
    if (own == choices.end()) {
        return {};
    }
    return own->isTied ? tr("With it you would win %1 of such games. No move was found to win "
                            "more, so the rest is luck.")
                             .arg(chanceOf(*own))
                       : tr("With it you would win %1 of such games, and with the best move %2.")
                             .arg(chanceOf(*own), chanceOf(choices.front()));
}

} // namespace surefoot::mines

#include "mines/coach/group_proof.h"

#include "mines/coach/claim_search.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

using Source = ProofStep::Source;

/// Turns claims into steps. A step gives only the bound that the proof needs, unless it is exact.
class ProofWriter {
public:
    ProofWriter(const std::vector<Claim>& claims, const std::vector<Remainder>& sums,
                const std::vector<int>& clues)
        : claims_(claims), sums_(sums), clues_(clues) {}

    std::vector<ProofStep> write() {
        steps_.resize(tell(claims_.back()) + 1);
        return std::move(steps_);
    }

private:
    int add(ProofStep step, bool ofMines) {
        step.least = std::max(step.least, 0);
        step.most = std::min(step.most, step.size());
        if (step.least != step.most) {
            (ofMines ? step.most : step.least) = ofMines ? step.size() : 0;
        }
        const auto told = std::ranges::find_if(steps_, [&](const ProofStep& each) {
            return each.tiles == step.tiles && each.least >= step.least && each.most <= step.most;
        });
        const auto place = static_cast<int>(told - steps_.begin());
        if (told == steps_.end()) {
            steps_.push_back(std::move(step));
        }
        return place;
    }

    int tellGiven(const Claim& claim, std::vector<int> tiles) {
        const Remainder& sum = sums_[claim.first];
        const bool isCount = claim.first == std::ssize(clues_);
        const auto outside = static_cast<int>(sum.tiles.size() - tiles.size());
        return add({isCount ? Source::Count : Source::Number, std::move(tiles), sum.mines - outside,
                    sum.mines, isCount ? 0 : clues_[claim.first]},
                   claim.ofMines);
    }

    /// Tells what a claim says of those of its tiles that are among `within`.
    int tellPart(const Claim& claim, const std::vector<int>& within) {
        std::vector<int> tiles = among(claim.tiles, within);
        if (claim.rule == Claim::Rule::Given && claim.first < std::ssize(clues_)) {
            return tellGiven(claim, std::move(tiles));
        }
        const int whole = tell(claim);
        const auto outside = static_cast<int>(claim.tiles.size() - tiles.size());
        // That a part holds no more than the whole goes without saying.
        if (outside == 0 || !claim.ofMines) {
            return whole;
        }
        return add({Source::Part,
                    std::move(tiles),
                    steps_[whole].least - outside,
                    steps_[whole].most,
                    0,
                    {whole}},
                   true);
    }

    int tellRest(const Claim& claim) {
        // Two groups that are taken from one make a single step.
        const Claim* whole = &claims_[claim.first];
        std::vector<int> parts;
        const bool takesTwo = whole->rule == Claim::Rule::Without && runLength(claim) % 2 == 0;
        const Claim& base = takesTwo ? claims_[whole->first] : *whole;
        // A long argument comes first, so that the step before the result is still in mind.
        const int early = base.rule == Claim::Rule::Given ? -1 : tell(base);
        if (takesTwo) {
            parts.push_back(tellPart(claims_[whole->second], base.tiles));
        }
        parts.push_back(tellPart(claims_[claim.second], whole->tiles));

        const int from = early < 0 ? tell(base) : early;
        ProofStep step{Source::Rest, claim.tiles, steps_[from].least, steps_[from].most, 0, {from}};
        std::vector<int> left = base.tiles;
        for (const int place : parts) {
            const ProofStep& part = steps_[place];
            step.least -= part.most;
            step.most -= notAmong(part.tiles, left).empty() ? part.least : 0;
            step.from.push_back(place);
            left = notAmong(left, part.tiles);
        }
        return add(std::move(step), claim.ofMines);
    }

    /// How many groups are taken away, one after another, to give this claim.
    int runLength(const Claim& claim) const {
        return claim.rule == Claim::Rule::Without ? 1 + runLength(claims_[claim.first]) : 0;
    }

    int tell(const Claim& claim) {
        if (claim.rule == Claim::Rule::Given) {
            return tellGiven(claim, claim.tiles);
        }
        if (claim.rule == Claim::Rule::Without) {
            return tellRest(claim);
        }
        const int a = tell(claims_[claim.first]);
        const int b = tell(claims_[claim.second]);
        if (claim.rule == Claim::Rule::Shared) {
            const int within = tell(claims_[claim.third]);
            return add({Source::Shared, claim.tiles, 0, 0, 0, {a, b, within}}, false);
        }
        return add({Source::Sum,
                    claim.tiles,
                    steps_[a].least + steps_[b].least,
                    steps_[a].most + steps_[b].most,
                    0,
                    {a, b}},
                   claim.ofMines);
    }

    const std::vector<Claim>& claims_;
    const std::vector<Remainder>& sums_;
    const std::vector<int>& clues_;
    std::vector<ProofStep> steps_;
};

} // namespace

char letterOf(const std::vector<ProofStep>& steps, int place) {
    char letter = 'A';
    for (auto step = steps.begin(); step->tiles != steps[place].tiles; ++step) {
        if (std::ranges::find(steps, step->tiles, &ProofStep::tiles) == step) {
            ++letter;
        }
    }
    return letter;
}

std::vector<ProofStep> proveByGroups(const Deduction& deduction, int tile,
                                     const ProvedTiles& proved) {
    std::vector<Remainder> sums;
    sums.reserve(deduction.clues.size() + 1);
    for (const int clue : deduction.clues) {
        sums.push_back(proved.remainderOf(clue));
    }
    if (deduction.usesMineCount) {
        sums.push_back(proved.remainderOfCount());
    }
    const std::vector<Claim> claims =
        searchClaims(sums, tile, deduction.factOf(tile) == Fact::Mine);
    if (claims.empty()) {
        return {};
    }
    std::vector<ProofStep> steps = ProofWriter(claims, sums, deduction.clues).write();
    return steps.size() <= kMostProofSteps ? steps : std::vector<ProofStep>();
}

} // namespace surefoot::mines

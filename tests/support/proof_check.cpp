#include "support/proof_check.h"

#include "support/brute_force.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

namespace surefoot::test {
namespace {

using mines::Hint;
using mines::ProofStep;
using mines::Supposition;

/// These tiles hold from `least` to `most` mines.
struct Claim {
    std::set<int> tiles;
    int least = 0;
    int most = 0;
};

/// Tiles that are taken as mines, and as safe.
using Assumed = std::map<int, bool>;

struct Board {
    const mines::Position& position;
    const mines::Totals* totals = nullptr;
};

/// What a number says, or with none the count of mines, of the tiles that are not assumed.
Claim claimOf(std::optional<int> clue, const Board& board, const Assumed& assumed) {
    const mines::Position& position = board.position;
    Claim claim{{}, clue ? position.number(*clue) : position.size().mines};
    std::vector<int> tiles = clue ? touching(position.grid(), *clue) : std::vector<int>();
    if (clue && board.totals != nullptr && board.totals->contains(*clue)) {
        claim.least = board.totals->at(*clue).mines;
        tiles = board.totals->at(*clue).tiles;
    }
    for (int tile = 0; !clue && tile < position.grid().tileCount(); ++tile) {
        tiles.push_back(tile);
    }
    for (const int tile : tiles) {
        if (assumed.contains(tile)) {
            claim.least -= assumed.at(tile) ? 1 : 0;
        } else if (!position.isOpen(tile)) {
            claim.tiles.insert(tile);
        }
    }
    claim.most = claim.least;
    return claim;
}

/// Tries every count of mines in every overlap of the claims.
bool follows(const Claim& conclusion, std::vector<Claim> claims) {
    claims.push_back(conclusion);
    std::map<int, unsigned> memberships;
    for (std::size_t place = 0; place < claims.size(); ++place) {
        for (const int tile : claims[place].tiles) {
            memberships[tile] |= 1U << place;
        }
    }
    std::map<unsigned, int> overlaps;
    for (const auto& [tile, membership] : memberships) {
        ++overlaps[membership];
    }
    bool possible = false;
    const std::function<bool(decltype(overlaps)::iterator, std::vector<int>)> holds =
        [&](auto overlap, std::vector<int> sums) {
            const auto fits = [&](std::size_t place) {
                return claims[place].least <= sums[place] && sums[place] <= claims[place].most;
            };
            if (overlap == overlaps.end()) {
                for (std::size_t place = 0; place + 1 < claims.size(); ++place) {
                    if (!fits(place)) {
                        return true;
                    }
                }
                possible = true;
                return fits(claims.size() - 1);
            }
            for (int count = 0; count <= overlap->second; ++count) {
                if (!holds(std::next(overlap), sums)) {
                    return false;
                }
                for (std::size_t place = 0; place < claims.size(); ++place) {
                    sums[place] += (overlap->first & 1U << place) != 0 ? 1 : 0;
                }
            }
            return true;
        };
    return holds(overlaps.begin(), std::vector<int>(claims.size())) && possible;
}

bool cites(const Hint& hint, std::optional<int> clue) {
    return clue ? std::ranges::count(hint.clues, *clue) == 1 : hint.usesMineCount;
}

std::string faultInSteps(const Hint& hint, const mines::Position& position, const Assumed& given) {
    std::vector<Claim> proved;
    for (const ProofStep& step : hint.steps) {
        std::vector<Claim> premises;
        if (step.source == ProofStep::Source::Number || step.source == ProofStep::Source::Count) {
            const auto clue =
                step.source == ProofStep::Source::Number ? std::optional(step.clue) : std::nullopt;
            if (!cites(hint, clue)) {
                return "a step uses a clue that the hint does not name";
            }
            premises = {claimOf(clue, {position, hint.totals.get()}, given)};
        } else {
            for (const int from : step.from) {
                premises.push_back(proved.at(from));
            }
        }
        proved.push_back({{step.tiles.begin(), step.tiles.end()}, step.least, step.most});
        if (step.tiles.empty() || premises.size() > 3 || !follows(proved.back(), premises) ||
            std::ranges::any_of(step.tiles, [&](int tile) { return position.isOpen(tile); })) {
            return "step " + std::to_string(proved.size()) + " does not follow";
        }
    }
    const Claim& last = proved.back();
    const bool decides =
        hint.kind == Hint::Kind::Open ? last.most == 0 : last.least == std::ssize(last.tiles);
    return decides && last.tiles.contains(hint.tile) && proved.size() <= 16
               ? ""
               : "the steps do not end on the tile";
}

bool breaks(const Supposition& supposed, const Board& board, const Assumed& assumed) {
    Claim broken = claimOf(supposed.brokenClue, board, assumed);
    for (const int clue : supposed.demanding) {
        const Claim part = claimOf(clue, board, assumed);
        broken.least -= part.least;
        for (const int tile : part.tiles) {
            if (broken.tiles.erase(tile) == 0) {
                return false;
            }
        }
    }
    return supposed.tooManyMines ? broken.least < 0 : broken.least > std::ssize(broken.tiles);
}

/// Whether the cases leave out no way to fill the tiles that they suppose.
bool coverAll(const std::vector<Supposition>& cases, std::size_t depth) {
    std::array<std::vector<Supposition>, 2> halves;
    for (const Supposition& each : cases) {
        if (each.supposed.size() == depth) {
            return true;
        }
        if (each.supposed[depth].tile != cases.front().supposed[depth].tile) {
            return false;
        }
        halves[each.supposed[depth].mine ? 1 : 0].push_back(each);
    }
    return !cases.empty() && coverAll(halves[0], depth + 1) && coverAll(halves[1], depth + 1);
}

std::string faultInCases(const Hint& hint, const mines::Position& position, const Assumed& given) {
    for (const Supposition& supposed : hint.cases) {
        const Supposition::Mark& first = supposed.supposed.at(0);
        if (first.tile != hint.tile || first.mine != (hint.kind == Hint::Kind::Open)) {
            return "a case does not suppose the opposite";
        }
        Assumed assumed = given;
        for (const Supposition::Mark& mark : supposed.supposed) {
            assumed[mark.tile] = mark.mine;
        }
        for (const Supposition::Mark& mark : supposed.forced) {
            const Claim left = claimOf(mark.clue, {position, hint.totals.get()}, assumed);
            const bool forces = mark.mine ? left.least >= std::ssize(left.tiles) : left.least <= 0;
            if (!cites(hint, mark.clue) || !forces || !left.tiles.contains(mark.tile)) {
                return "a mark is not forced";
            }
            assumed[mark.tile] = mark.mine;
        }
        if (!cites(hint, supposed.brokenClue) ||
            !breaks(supposed, {position, hint.totals.get()}, assumed)) {
            return "a case breaks nothing";
        }
    }
    return coverAll(hint.cases, 1) ? "" : "a case is missing";
}

} // namespace

std::string faultInProof(const Hint& hint, const mines::Position& position) {
    Assumed given;
    for (const int tile : hint.flags) {
        given[tile] = true;
    }
    for (const int tile : hint.cleared) {
        given[tile] = false;
    }
    if (!hint.steps.empty()) {
        return faultInSteps(hint, position, given);
    }
    return hint.cases.empty() ? "it merely asserts" : faultInCases(hint, position, given);
}

} // namespace surefoot::test

#include "mines/picture/picture_reader.h"

#include "mines/coach/conflict.h"
#include "mines/picture/board_area.h"
#include "mines/picture/rule_breaks.h"
#include "mines/picture/tile_groups.h"

#include <functional>

namespace surefoot::mines {
namespace {

/// What a tile is read as. Those below are its number.
constexpr int kCovered = 9;
constexpr int kFlagged = 10;
constexpr int kReadings = 11;

/// How badly each reading fits a look. A good fit is about 0.1.
using Costs = std::array<float, kReadings>;
constexpr float kOutOfQuestion = 9;
constexpr float kPoorFit = 0.33F;
constexpr float kAlikeGrounds = 14;

/// Most skins keep the first three colours of the classic game.
int digitOfColour(Colour ink) {
    const std::array channels{ink.blue, ink.green, ink.red};
    const auto* const most = std::ranges::max_element(channels);
    const bool leads =
        std::ranges::count_if(channels, [&](float each) { return each > *most - 30; }) == 1;
    return leads ? static_cast<int>(most - channels.begin()) + 1 : 0;
}

float largestPart(Colour difference) {
    return std::max(
        {std::abs(difference.red), std::abs(difference.green), std::abs(difference.blue)});
}

Costs costsOfGlyph(const TileGlyph& glyph) {
    const auto likenesses = likenessesOf(glyph.shape);
    Costs costs{kOutOfQuestion};
    for (int digit = 1; digit <= 8; ++digit) {
        // High numbers are rare.
        costs[digit] = 1 - likenesses[digit] + 0.008F * static_cast<float>(digit) -
                       (digit == digitOfColour(glyph.colour) ? 0.04F : 0);
    }
    costs[1] += 0.3F * (1 - likenesses[1]); // Its simple shape is half like anything.
    costs[kCovered] = 1.25F - likenesses[kQuestionGlyph];
    // Flags are drawn in too many ways for their shape to count against one.
    costs[kFlagged] = std::min(0.42F, 1.05F - likenesses[kFlagGlyph]);
    return costs;
}

int cheapest(const Costs& costs) {
    return static_cast<int>(std::ranges::min_element(costs) - costs.begin());
}

/// Says what each group of tiles shows: first by its look, and then as the rules demand.
class Namer {
public:
    Namer(BoardSize size, std::vector<TileSample> samples)
        : position_(size), samples_(std::move(samples)) {
        dropOrnaments();
        groups_ = groupTiles(samples_);
        readings_.resize(groups_.size());
        for (const TileGroup& group : groups_) {
            Costs& costs = costs_.emplace_back();
            costs.fill(kOutOfQuestion);
            costs[kCovered] = 0;
            costs = group.look.glyph ? costsOfGlyph(*group.look.glyph) : costs;
        }
        // Each settles what the other needs: which blanks are open, and which figures are flags.
        weighBlanks();
        weighGrounds();
        weighBlanks();
        obeyRules();
    }

    /// A grid of icons or photographs has many kinds of tile, and few that make sense.
    bool isBoard() const {
        std::size_t strange = 0;
        std::size_t figures = 0;
        std::size_t digits = 0;
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            const std::size_t size = groups_[group].tiles.size();
            strange += isRare(group) && !isClearDigit(group) ? size : 0;
            figures += groups_[group].look.glyph ? size : 0;
            digits += isClearDigit(group) ? size : 0;
        }
        return !groups_.empty() && 3 * strange < samples_.size() && figures <= 3 * digits + 1 &&
               5 * countRuleBreaks(position_) < std::ssize(samples_);
    }

    const Position& position() const { return position_; }

    std::vector<int> looks() const {
        constexpr float kSameToTheEye = 2.5F;
        std::vector<int> looks(samples_.size());
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            std::size_t first = 0;
            while (readings_[first] != readings_[group] ||
                   differenceOf(groups_[first].look, groups_[group].look) >
                       (isRare(group) && !groups_[group].look.glyph ? 1 : kSameToTheEye)) {
                ++first;
            }
            for (const int tile : groups_[group].tiles) {
                looks[tile] =
                    first == group ? static_cast<int>(group) : looks[groups_[first].tiles[0]];
            }
        }
        return looks;
    }

    std::vector<int> doubtful() {
        const int breaks = countRuleBreaks(position_);
        std::vector<int> tiles = breaks > 0 ? tilesAtFault() : std::vector<int>();
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            const bool isInDoubt = isDoubtful(group, breaks);
            for (const int tile : groups_[group].tiles) {
                if (isInDoubt || isStray(tile, group)) {
                    tiles.push_back(tile);
                }
            }
        }
        std::ranges::sort(tiles);
        tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
        return tiles;
    }

private:
    bool isRare(std::size_t group) const { return groups_[group].tiles.size() <= 2; }
    bool isClearDigit(std::size_t group) const {
        const int reading = cheapest(costs_[group]);
        return reading > 0 && reading < kCovered && costs_[group][reading] < kPoorFit;
    }

    bool isSureDigit(std::size_t group) const {
        return isClearDigit(group) &&
               costs_[group][kFlagged] > std::ranges::min(costs_[group]) + 0.1F;
    }

    /// Takes for blank a faint figure that is like no digit: a tuft of grass, or a gloss.
    void dropOrnaments() {
        constexpr float kFaint = 50;
        for (TileSample& sample : samples_) {
            if (sample.glyph && largestPart(sample.glyph->colour - sample.ground.colour) < kFaint &&
                std::ranges::min(costsOfGlyph(*sample.glyph)) > 0.25F) {
                sample.glyph.reset();
            }
        }
    }

    void read(std::size_t group, int reading) {
        readings_[group] = reading;
        for (const int tile : groups_[group].tiles) {
            reading == kCovered   ? position_.close(tile)
            : reading == kFlagged ? position_.flag(tile)
                                  : position_.open(tile, reading);
        }
    }

    /// How far a ground is from the nearest of the other groups that pass the test.
    template <typename Test>
    float distanceToGrounds(std::size_t group, Test test, bool takesRare = false) const {
        float least = 1000;
        for (std::size_t other = 0; other < groups_.size(); ++other) {
            if (other != group && (takesRare || !isRare(other)) && test(other)) {
                least = std::min(least,
                                 groups_[group].look.ground.distanceTo(groups_[other].look.ground));
            }
        }
        return least;
    }

    float distanceToNumbers(std::size_t group) const {
        return distanceToGrounds(
            group, [this](std::size_t other) { return isSureDigit(other); }, true);
    }

    bool isCoveredBlank(std::size_t group) const {
        return !groups_[group].look.glyph && readings_[group] == kCovered;
    }

    /// It is read as covered, but has much more the ground of the numbers than other such tiles.
    bool looksOpen(std::size_t group) const {
        for (std::size_t other = 0; other < groups_.size() && isCoveredBlank(group); ++other) {
            if (isCoveredBlank(other) && !isRare(other) &&
                distanceToNumbers(other) > 2 * distanceToNumbers(group) + 8) {
                return true;
            }
        }
        return false;
    }

    float distanceToCovered(std::size_t group) const {
        return distanceToGrounds(group, [this](std::size_t other) {
            return isCoveredBlank(other) && !looksOpen(other);
        });
    }

    /// 1 if its ground is plainly that of covered tiles, -1 if that of open ones, and otherwise 0.
    int leanOfGround(std::size_t group) const {
        const float covered = distanceToCovered(group);
        const float open = distanceToGrounds(group, [this](std::size_t other) {
            return readings_[other] == 0 || isSureDigit(other);
        });
        if (std::min(covered, open) > kAlikeGrounds ||
            std::max(covered, open) < 2 * std::min(covered, open) + 5) {
            return 0;
        }
        return covered < open ? 1 : -1;
    }

    /// What it costs, in broken rules, to take each of these groups for zeros. Those have the
    /// ground of the numbers in most skins. Taking all for covered breaks no rule, so zeros get a
    /// bonus.
    std::vector<float> pricesOfZeros(const std::vector<std::size_t>& blanks) const {
        std::vector<float> prices;
        prices.reserve(blanks.size());
        for (const std::size_t group : blanks) {
            prices.push_back(distanceToNumbers(group));
        }
        const float nearest = std::ranges::min(prices);
        const bool groundsTell =
            nearest < kAlikeGrounds && std::ranges::max(prices) > 2 * nearest + 8;
        for (std::size_t place = 0; place < prices.size(); ++place) {
            const float weight = std::sqrt(static_cast<float>(groups_[blanks[place]].tiles.size()));
            const bool isNearest = prices[place] < nearest + 6;
            prices[place] =
                groundsTell ? (isNearest ? -0.7F * weight : 0.6F) : (isNearest ? -0.6F : -0.1F);
        }
        return prices;
    }

    /// Tries every way to take the commonest blank groups for zeros or covered tiles. The others
    /// follow the one that they are most like.
    void weighBlanks() {
        constexpr std::size_t kMostTried = 7;
        std::vector<std::size_t> blanks;
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            read(group, cheapest(costs_[group]));
            if (!groups_[group].look.glyph) {
                blanks.push_back(group);
            }
        }
        if (blanks.empty() || blanks.size() == groups_.size()) { // No zero comes without numbers.
            return;
        }
        const std::vector<float> prices = pricesOfZeros(blanks);
        const std::size_t tried = std::min(blanks.size(), kMostTried);
        const auto apart = [&](std::size_t one, std::size_t other) {
            return differenceOf(groups_[blanks[one]].look, groups_[blanks[other]].look);
        };
        // For each, the least cost of all with it covered, and with it as zeros.
        std::vector<std::array<float, 2>> least(blanks.size(), {1e9F, 1e9F});
        for (unsigned choice = 0; choice < 1U << tried; ++choice) {
            float cost = 0;
            std::vector<unsigned> isZero;
            for (std::size_t one = 0; one < blanks.size(); ++one) {
                std::size_t like = 0;
                for (std::size_t other = 1; other < tried; ++other) {
                    like = apart(one, other) < apart(one, like) ? other : like;
                }
                isZero.push_back(choice >> like & 1);
                read(blanks[one], isZero[one] != 0 ? 0 : kCovered);
                cost += one < tried && isZero[one] != 0 ? prices[one] : 0;
                for (std::size_t other = 0; other < one && one < tried; ++other) {
                    cost += isZero[one] != isZero[other] && apart(one, other) < 2 ? 0.8F : 0;
                }
            }
            cost += static_cast<float>(countRuleBreaks(position_));
            for (std::size_t one = 0; one < blanks.size(); ++one) {
                least[one][isZero[one]] = std::min(least[one][isZero[one]], cost);
            }
        }
        for (std::size_t one = 0; one < blanks.size(); ++one) {
            const float toZero = std::clamp((least[one][0] - least[one][1]) / 8, -0.15F, 0.15F);
            costs_[blanks[one]][0] = 0.15F - toZero + 1e-6F;
            costs_[blanks[one]][kCovered] = 0.15F + toZero;
            read(blanks[one], cheapest(costs_[blanks[one]]));
        }
    }

    void weighGrounds() {
        std::vector<float> shifts(groups_.size());
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            const int lean = leanOfGround(group);
            const bool isOwnGround = distanceToCovered(group) > 2 * kAlikeGrounds;
            shifts[group] = lean > 0 ? -0.25F : (lean < 0 || isOwnGround ? 0.15F : 0);
        }
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            for (const int reading : {kCovered, kFlagged}) {
                costs_[group][reading] += groups_[group].look.glyph ? shifts[group] : 0;
            }
        }
    }

    /// Changes one group at a time, for as long as that mends more than it costs.
    void obeyRules() {
        constexpr float kCostOfBreak = 0.45F;
        constexpr float kFurthestFetched = 0.45F;
        int triesLeft = 2'000'000 / static_cast<int>(samples_.size());
        for (int breaks = countRuleBreaks(position_); breaks > 0 && triesLeft > 0;
             breaks = countRuleBreaks(position_)) {
            std::optional<std::pair<std::size_t, int>> best;
            float mostGain = 0;
            for (std::size_t group = 0; group < groups_.size(); ++group) {
                for (int reading = 0; reading < kReadings; ++reading) {
                    const float dearer = costs_[group][reading] - costs_[group][readings_[group]];
                    const float price = dearer * static_cast<float>(groups_[group].tiles.size());
                    if (dearer > kFurthestFetched || reading == readings_[group] ||
                        kCostOfBreak * static_cast<float>(breaks) - price <= mostGain ||
                        --triesLeft < 0) {
                        continue;
                    }
                    const float gain =
                        kCostOfBreak * static_cast<float>(breaks - breaksWith(group, reading)) -
                        price;
                    if (gain > mostGain) {
                        mostGain = gain;
                        best = {group, reading};
                    }
                }
            }
            if (!best) {
                return;
            }
            read(best->first, best->second);
        }
    }

    int breaksWith(std::size_t group, int reading) {
        const int before = readings_[group];
        read(group, reading);
        const int breaks = countRuleBreaks(position_);
        read(group, before);
        return breaks;
    }

    bool isDoubtful(std::size_t group, int breaks) {
        constexpr float kNearlyAsGood = 0.1F;
        const int own = readings_[group];
        if (looksOpen(group)) {
            return true;
        }
        if (isRare(group) && groups_[group].look.glyph &&
            (own != cheapest(costs_[group]) || costs_[group][own] > kPoorFit ||
             (own == kFlagged &&
              likenessesOf(groups_[group].look.glyph->shape)[kFlagGlyph] < 0.6F))) {
            return true;
        }
        for (int reading = 0; reading < kReadings; ++reading) {
            if (reading != own && costs_[group][reading] < costs_[group][own] + kNearlyAsGood &&
                breaksWith(group, reading) <= breaks) {
                return true;
            }
        }
        return false;
    }

    /// Whether a tile alone would plainly be read otherwise than its group.
    bool isStray(int tile, std::size_t group) const {
        if (!samples_[tile].glyph || readings_[group] >= kCovered) {
            return false;
        }
        const Costs own = costsOfGlyph(*samples_[tile].glyph);
        return cheapest(own) != cheapest(costsOfGlyph(*groups_[group].look.glyph)) &&
               own[readings_[group]] > std::ranges::min(own) + 0.05F;
    }

    /// The numbers that conflict, and the zeros beside a covered tile.
    std::vector<int> tilesAtFault() const {
        const Grid grid = position_.grid();
        const Conflict conflict = findConflict(position_);
        std::vector<int> tiles = conflict.usesMineCount ? std::vector<int>() : conflict.clues;
        for (int tile = 0; tile < grid.tileCount(); ++tile) {
            grid.forEachNeighbour(tile, [&](int other) {
                if (position_.isOpen(tile) && position_.number(tile) == 0 &&
                    !position_.isOpen(other)) {
                    tiles.insert(tiles.end(), {tile, other});
                }
            });
        }
        return tiles;
    }

    Position position_;
    std::vector<TileSample> samples_;
    std::vector<TileGroup> groups_;
    std::vector<Costs> costs_;
    std::vector<int> readings_;
};

} // namespace

std::optional<PictureReading> readPicture(const Picture& picture, int mines) {
    constexpr int kFewestTiles = 16;
    constexpr int kLongestSide = 100;
    const std::optional<Lattice> lattice = findBoard(picture);
    const Grid grid = lattice ? lattice->grid() : Grid();
    if (grid.tileCount() < kFewestTiles || std::max(grid.width, grid.height) > kLongestSide) {
        return std::nullopt;
    }
    std::vector<TileSample> samples;
    samples.reserve(grid.tileCount());
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        samples.push_back(sampleTile(picture, lattice->squareOf(grid.pointOf(tile))));
    }
    Namer namer({grid, mines}, std::move(samples));
    if (!namer.isBoard()) {
        return std::nullopt;
    }
    const auto& [columns, rows] = *lattice;
    return PictureReading{namer.position(),
                          {columns.front(), rows.front(), columns.back() - columns.front(),
                           rows.back() - rows.front()},
                          namer.looks(),
                          namer.doubtful()};
}

} // namespace surefoot::mines

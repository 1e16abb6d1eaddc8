#include "mines/picture/board_area.h"

#include <array>

namespace surefoot::mines {
namespace {

/// A place just outside the board has a line on one side, or on two with a frame.
constexpr float kLeastLined = 0.62F;
constexpr float kSameGround = 8;

/// Tiles of a lattice, with both ends included.
struct Block {
    Point first;
    Point last;
    /// The length of line that it explains.
    float worth = 0;

    Grid grid() const { return {last.x - first.x + 1, last.y - first.y + 1}; }

    template <typename Visit>
    void forEach(Visit visit) const {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                visit(Point{x, y});
            }
        }
    }

    template <typename Test>
    float shareThat(Test test) const {
        float count = 0;
        forEach([&](Point tile) { count += static_cast<float>(test(tile)); });
        return count / static_cast<float>(grid().tileCount());
    }

    /// Its row or column on the left, top, right or bottom.
    Block side(int way) const {
        return {{way == 2 ? last.x : first.x, way == 3 ? last.y : first.y},
                {way == 0 ? first.x : last.x, way == 1 ? first.y : last.y}};
    }

    Block grown(int way, int by) const {
        return {{first.x - (way == 0 ? by : 0), first.y - (way == 1 ? by : 0)},
                {last.x + (way == 2 ? by : 0), last.y + (way == 3 ? by : 0)},
                worth};
    }
};

/// Finds the board within one lattice.
class AreaFinder {
public:
    AreaFinder(const Picture& picture, const Lattice& lattice, const Edges& acrossX,
               const Edges& acrossY)
        : picture_(picture), lattice_(lattice), grid_(lattice.grid()) {
        for (int tile = 0; tile < grid_.tileCount(); ++tile) {
            const auto [left, top, width, height] = lattice.squareOf(grid_.pointOf(tile));
            const float reach = std::max(1.5F, 0.13F * width);
            const auto upright = [&, top = top, height = height](float x) {
                return acrossX.lineAt(x, reach, top + 0.15F * height, top + 0.85F * height);
            };
            const auto level = [&, left = left, width = width](float y) {
                return acrossY.lineAt(y, reach, left + 0.15F * width, left + 0.85F * width);
            };
            sides_.push_back(
                {upright(left), level(top), upright(left + width), level(top + height)});
        }
    }

    /// The block whose tiles have most lines around them.
    Block linedBlock() const {
        Block best;
        for (int top = 0; top < grid_.height; ++top) {
            std::vector<float> sums(grid_.width);
            for (int bottom = top; bottom < grid_.height; ++bottom) {
                float sum = 0;
                for (int x = 0, left = 0; x < grid_.width; ++x) {
                    sums[x] += linedShare({x, bottom}) - kLeastLined;
                    left = sum > 0 ? left : x;
                    sum = std::max(0.0F, sum) + sums[x];
                    if (sum > best.worth && x - left >= 2 && bottom - top >= 2) {
                        best = {{left, top}, {x, bottom}, sum};
                    }
                }
            }
        }
        best.worth *= best.worth > 0 ? lattice_.squareOf(best.first).width : 0;
        return best;
    }

    /// Buttons beside the board can pass for a row of tiles, but have colours and widths of their
    /// own.
    Block withoutButtons(Block block) const {
        const auto colourOf = [this](Point tile) {
            return std::ranges::min(outskirtsOf(tile), {},
                                    [ground = outskirtsOf(tile)](Colour one) {
                                        return std::ranges::count_if(ground, [&](Colour other) {
                                            return distance(one, other) > kSameGround;
                                        });
                                    });
        };
        for (int way = 0, kept = 0;
             kept < 4 && std::min(block.grid().width, block.grid().height) > 3;
             way = (way + 1) % 4) {
            const Block side = block.side(way);
            bool isForeign =
                side.shareThat([this](Point tile) { return linedShare(tile); }) < 0.88F;
            const auto isDivided = [&](Point tile) {
                return sides_[grid_.indexOf(tile)][1 - way % 2];
            };
            if (isForeign &&
                (side.shareThat(isDivided) > 0.65F || block.shareThat(isDivided) < 0.85F)) {
                std::vector<Colour> inner;
                block.grown(way, -2).forEach([&](Point tile) { inner.push_back(colourOf(tile)); });
                isForeign = side.shareThat([&](Point tile) {
                    return std::ranges::none_of(inner, [own = colourOf(tile)](Colour other) {
                        return distance(own, other) < 2 * kSameGround;
                    });
                }) > 0.6F;
            }
            block = isForeign ? block.grown(way, -1) : block;
            kept = isForeign ? 0 : kept + 1;
        }
        return block;
    }

    /// Some skins draw no lines between open tiles. Then the board goes on as far as the ground
    /// that its numbers stand on.
    Block withUnlinedTiles(const Block& lined) const {
        const std::optional<Colour> open = unlinedGround(lined);
        const auto isOpen = [&](Point tile) {
            return std::ranges::count_if(outskirtsOf(tile), [&](Colour colour) {
                       return distance(colour, *open) < 1.5F * kSameGround;
                   }) >= 4;
        };
        const auto isTile = [&](Point tile) {
            return isOpen(tile) || linedShare(tile) > kLeastLined;
        };
        const auto isEmpty = [&](Point tile) {
            return isOpen(tile) && !hasFigure(tile) && linedShare(tile) < kLeastLined;
        };
        const auto closedShare = [&](const Block& block, int way) {
            return block.side(way).shareThat(
                [&](Point tile) { return sides_[grid_.indexOf(tile)][way]; });
        };
        Block block = lined;
        for (int way = 0, stuck = 0; open && stuck < 4; way = (way + 1) % 4) {
            const Block more = block.grown(way, 1);
            // Beyond an unbroken line come numbers, or else that was the frame.
            const bool fits =
                grid_.contains(more.first) && grid_.contains(more.last) &&
                more.side(way).shareThat(isTile) > 0.75F &&
                (closedShare(block, way) < 0.9F || more.side(way).shareThat(isEmpty) < 0.5F);
            block = fits ? more : block;
            stuck = fits ? 0 : stuck + 1;
        }
        // Empty rows that no line closes are the window's.
        for (int way = 0; open && way < 4; ++way) {
            while (std::min(block.grid().width, block.grid().height) > 3 &&
                   closedShare(block, way) < 0.5F && block.side(way).shareThat(isEmpty) == 1) {
                block = block.grown(way, -1);
            }
        }
        return block;
    }

private:
    float linedShare(Point tile) const {
        const std::array<float, 4>& sides = sides_[grid_.indexOf(tile)];
        return (sides[0] + sides[1] + sides[2] + sides[3]) / 4;
    }

    /// Eight colours from the left and right of where a figure would be.
    std::vector<Colour> outskirtsOf(Point tile) const {
        std::vector<Colour> colours;
        for (const float down : {0.16F, 0.38F, 0.62F, 0.84F}) {
            for (const float across : {0.16F, 0.84F}) {
                colours.push_back(lattice_.squareOf(tile).colourAt(picture_, across, down));
            }
        }
        return colours;
    }

    /// Empty unless those are nearly all the same.
    std::optional<Colour> groundOf(Point tile) const {
        std::vector<Colour> colours = outskirtsOf(tile);
        std::ranges::sort(colours, {}, &Colour::brightness);
        return distance(colours[1], colours[6]) < 3 * kSameGround
                   ? std::optional((colours[3] + colours[4]) * 0.5F)
                   : std::nullopt;
    }

    bool hasFigure(Point tile) const {
        const std::optional<Colour> ground = groundOf(tile);
        int rowsInked = 0;
        for (const float down : {0.35F, 0.5F, 0.65F}) {
            bool isInked = false;
            for (int step = 0; ground && step < 12; ++step) {
                const float across = 0.28F + 0.04F * static_cast<float>(step);
                isInked =
                    isInked || distance(lattice_.squareOf(tile).colourAt(picture_, across, down),
                                        *ground) > 30;
            }
            rowsInked += isInked ? 1 : 0;
        }
        return rowsInked >= 2;
    }

    /// Empty where the figures with no lines are just the window's, around a board that has lines.
    std::optional<Colour> unlinedGround(const Block& lined) const {
        std::vector<Colour> grounds;
        std::size_t linedFigures = 0;
        Block{grid_.clamped({lined.first.x - 1, lined.first.y - 1}),
              grid_.clamped({lined.last.x + 1, lined.last.y + 1})}
            .forEach([&](Point tile) {
                if (hasFigure(tile) && linedShare(tile) < kLeastLined) {
                    grounds.push_back(*groundOf(tile));
                }
                linedFigures += hasFigure(tile) && linedShare(tile) > 0.9F ? 1 : 0;
            });
        std::ranges::sort(grounds, {}, &Colour::brightness);
        return grounds.size() >= 3 && grounds.size() > linedFigures
                   ? std::optional(grounds[grounds.size() / 2])
                   : std::nullopt;
    }

    const Picture& picture_;
    const Lattice& lattice_;
    Grid grid_;
    /// For each tile, how surely a line runs along its left, top, right and bottom.
    std::vector<std::array<float, 4>> sides_;
};

} // namespace

std::optional<Lattice> findBoard(const Picture& picture) {
    constexpr int kSmallestPicture = 36;
    if (std::min(picture.width, picture.height) < kSmallestPicture) {
        return std::nullopt;
    }
    const std::pair<Edges, Edges> edges = Edges::in(picture);
    std::optional<Lattice> best;
    float mostWorth = 0;
    const auto consider = [&](const Lattice& lattice) {
        const AreaFinder finder(picture, lattice, edges.first, edges.second);
        if (const Block lined = finder.linedBlock(); lined.worth > mostWorth) {
            const Block block = finder.withUnlinedTiles(finder.withoutButtons(lined));
            mostWorth = lined.worth;
            best = lattice.part(block.first, block.last);
        }
    };
    std::ranges::for_each(likelyLattices(edges.first, edges.second), consider);
    if (best) {
        mostWorth *= 0.8F; // The closer fit is taken unless it is plainly worse.
        consider(latticeWithin(*best, edges.first, edges.second));
    }
    return best;
}

} // namespace surefoot::mines

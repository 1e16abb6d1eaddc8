#include "mines/picture/tile_groups.h"

namespace surefoot::mines {
namespace {

void addToGroup(TileGroup& group, int tile, const TileSample& sample) {
    group.tiles.push_back(tile);
    const float share = 1 / static_cast<float>(group.tiles.size());
    const auto blend = [&](auto& mean, auto value) { mean = mean + (value - mean) * share; };
    blend(group.look.ground.colour, sample.ground.colour);
    blend(group.look.ground.relief, sample.ground.relief);
    blend(group.look.ground.rim, sample.ground.rim);
    blend(group.look.ground.shading, sample.ground.shading);
    if (std::optional<TileGlyph>& glyph = group.look.glyph) {
        blend(glyph->colour, sample.glyph->colour);
        blend(glyph->contrast, sample.glyph->contrast);
        for (std::size_t spot = 0; spot < glyph->shape.ink.size(); ++spot) {
            blend(glyph->shape.ink[spot], sample.glyph->shape.ink[spot]);
        }
        glyph->shape = glyph->shape.normalised();
    }
}

} // namespace

float differenceOf(const TileSample& a, const TileSample& b) {
    constexpr float kNothingAlike = 100;
    if (a.glyph.has_value() != b.glyph.has_value()) {
        return kNothingAlike;
    }
    const float ground = a.ground.distanceTo(b.ground);
    return !a.glyph ? ground / 5
                    : std::max({ground / 25, distance(a.glyph->colour, b.glyph->colour) / 32,
                                (1 - a.glyph->shape.likeness(b.glyph->shape)) / 0.09F});
}

std::vector<TileGroup> groupTiles(const std::vector<TileSample>& samples) {
    constexpr std::size_t kMostGroups = 250;
    std::vector<TileGroup> groups;
    for (int tile = 0; tile < std::ssize(samples); ++tile) {
        TileGroup* nearest = nullptr;
        float least = 1;
        for (TileGroup& group : groups) {
            if (const float difference = differenceOf(group.look, samples[tile]);
                difference < least) {
                least = difference;
                nearest = &group;
            }
        }
        if (nearest != nullptr) {
            addToGroup(*nearest, tile, samples[tile]);
        } else if (groups.size() < kMostGroups) {
            groups.push_back({samples[tile], {tile}});
        } else {
            return {};
        }
    }
    std::ranges::stable_sort(groups, std::greater(),
                             [](const TileGroup& group) { return group.tiles.size(); });
    return groups;
}

} // namespace surefoot::mines

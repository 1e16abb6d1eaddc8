#pragma once

#include "mines/picture/picture.h"

#include <vector>

namespace surefoot::mines {

/// The short, straight, sharp edges that cross one axis of a picture. The picture is cut into
/// strips along that axis, and an edge runs right across its strip.
class Edges {
public:
    static constexpr int kStripWidth = 4;

    /// Those that cross the x axis, and those that cross the y axis.
    static std::pair<Edges, Edges> in(const Picture& picture);

    int length() const { return length_; }
    int stripCount() const { return static_cast<int>(places_.size()); }
    const std::vector<int>& placesIn(int strip) const { return places_[strip]; }
    /// Whether one lies within a pixel of the place.
    bool isNear(int strip, int place) const { return nearAt(strip, place) != 0; }

    /// From 0 to 1: how surely one straight edge runs from `first` to `last` on the other axis,
    /// within `reach` of `place`. The picture's own border counts as one.
    float lineAt(float place, float reach, float first, float last) const;

private:
    /// `grey` has rows of `length` values.
    Edges(const std::vector<std::uint8_t>& grey, int length);

    /// Bit 0 for an edge to a brighter side, and bit 1 for one to a darker.
    int nearAt(int strip, int place) const {
        return place >= 0 && place < length_ ? near_[strip * length_ + place] : 0;
    }

    int length_;
    std::vector<std::vector<int>> places_;
    std::vector<std::uint8_t> near_;
};

} // namespace surefoot::mines

#pragma once

#include <QByteArray>

namespace surefoot {

/// Plays one loop round and round at the mixer's rate. It fades wherever it starts, stops or gives
/// way to another, and a loop that comes back goes on where it was.
class MusicLoop {
public:
    /// A loop has one sample for so many of the mixer's.
    static constexpr int kStretch = 3;

    /// 16-bit little-endian mono, or nothing for silence. Loops are told apart by their address.
    void setSamples(const QByteArray& samples) { wanted_ = samples; }
    void setGain(float gain) { gain_ = gain; }
    bool isSounding() const { return level_ > 0 || (gain_ > 0 && !wanted_.isEmpty()); }
    float next();

private:
    QByteArray wanted_;
    QByteArray playing_;
    /// In the mixer's samples.
    qsizetype position_ = 0;
    float gain_ = 0;
    float level_ = 0;
};

} // namespace surefoot

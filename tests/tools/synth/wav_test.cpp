#include "tools/synth/music.h"
#include "tools/synth/score.h"
#include "tools/synth/wav.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <string>

namespace surefoot::synth {
namespace {

constexpr std::size_t kHeaderSize = 44;
constexpr const char* kSoundsFolder = SUREFOOT_SOURCE_DIR "/resources/sounds";
constexpr const char* kHowToUpdate = "Run: surefoot-synth resources/sounds";

std::string committedWav(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream(std::filesystem::path(kSoundsFolder) / (name + ".wav"), std::ios::binary)
                 .rdbuf();
    return bytes.str();
}

int sampleAt(const std::string& wav, std::size_t offset) {
    return static_cast<std::int16_t>(static_cast<std::uint8_t>(wav[offset]) |
                                     static_cast<std::uint8_t>(wav[offset + 1]) << 8);
}

TEST(Wav, IsPlain16BitMonoAndClampsWhatIsTooLoud) {
    using namespace std::string_literals;
    EXPECT_EQ(encodeWav({0, 1, -2}), "RIFF\x2a\0\0\0WAVE"
                                     "fmt \x10\0\0\0\1\0\1\0\x44\xac\0\0\x88\x58\1\0\2\0\x10\0"
                                     "data\6\0\0\0\0\0\xff\x7f\x01\x80"s);
}

TEST(Wav, CommittedFilesMatchTheScore) {
    for (const Cue& cue : allCues()) {
        SCOPED_TRACE(cue.name + ". " + kHowToUpdate);
        const std::string fresh = encodeWav(render(cue));
        const std::string committed = committedWav(cue.name);
        ASSERT_EQ(committed.size(), fresh.size());
        EXPECT_EQ(committed.substr(0, kHeaderSize), fresh.substr(0, kHeaderSize));
        int worst = 0;
        for (std::size_t at = kHeaderSize; at < fresh.size(); at += 2) {
            worst = std::max(worst, std::abs(sampleAt(committed, at) - sampleAt(fresh, at)));
        }
        // Maths libraries round sines differently.
        EXPECT_LE(worst, 2);
    }
}

TEST(Wav, EveryCommittedFileIsOneCue) {
    std::multiset<std::string> cues;
    for (const Cue& cue : allCues()) {
        cues.insert(cue.name);
    }
    for (const Tune& tune : allTunes()) {
        cues.insert("music-" + tune.name);
    }
    std::multiset<std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(kSoundsFolder)) {
        if (entry.path().extension() == ".wav") {
            files.insert(entry.path().stem().string());
        }
    }
    EXPECT_EQ(files, cues) << kHowToUpdate;
}

} // namespace
} // namespace surefoot::synth

#include "tools/synth/music.h"
#include "tools/synth/score.h"
#include "tools/synth/wav.h"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <system_error>

int main(int argc, char* argv[]) {
    using namespace surefoot::synth;

    if (argc != 2 || argv[1][0] == '-' || argv[1][0] == '\0') {
        std::cerr << "Usage: surefoot-synth OUT_DIR\n"
                     "Writes each of Surefoot's sounds to OUT_DIR as a WAV file.\n";
        return 2;
    }
    const std::filesystem::path folder = argv[1];
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        std::cerr << "surefoot-synth: cannot create " << folder << ": " << error.message() << '\n';
        return 1;
    }
    std::map<std::string, std::string> sounds;
    for (const Cue& cue : allCues()) {
        sounds[cue.name] = encodeWav(render(cue));
    }
    for (const Tune& tune : allTunes()) {
        sounds["music-" + tune.name] = encodeWav(render(tune), kMusicSampleRate);
    }
    for (const auto& [name, bytes] : sounds) {
        const std::filesystem::path path = folder / (name + ".wav");
        std::ofstream file(path, std::ios::binary);
        file << bytes;
        file.close();
        if (!file) {
            std::cerr << "surefoot-synth: cannot write " << path << '\n';
            return 1;
        }
    }
    return 0;
}

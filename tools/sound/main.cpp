// make-sound OUT_DIR [NAME...]: renders this folder's sounds and music, or only those named.
#include "tools/sound/sheets.hpp"

#include <iostream>
#include <set>
#include <sndfile.hh>

namespace signalfire::sound {
namespace {

namespace fs = std::filesystem;

constexpr double vorbis_quality = 0.3;

void write(const fs::path& path, const Signal& signal, int format, int channels) {
    fs::create_directories(path.parent_path());
    SndfileHandle file(path.string(), SFM_WRITE, format, channels, sample_rate);
    double quality = vorbis_quality;
    file.command(SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    for (std::size_t i = 0; i < signal[0].size(); ++i) {
        const std::array frame{signal[0][i], signal[1][i]};
        if (file.writef(frame.data(), 1) != 1) {
            throw std::runtime_error("cannot write " + path.string() + ": " + file.strError());
        }
    }
    std::cout << path.string() << '\n';
}

struct Order {
    fs::path out;
    std::set<std::string> names;
    std::set<std::string> unknown = names; ///< Those that have not come up yet.

    bool wants(const std::string& name) {
        unknown.erase(name);
        return names.empty() || names.contains(name);
    }

    void write_sound(const std::string& name, const Signal& signal) const {
        write(out / "sounds" / (name + ".wav"), signal, SF_FORMAT_WAV | SF_FORMAT_PCM_16, 1);
    }

    void write_music(const std::string& name, const Signal& signal) const {
        write(out / "music" / (name + ".ogg"), signal, SF_FORMAT_OGG | SF_FORMAT_VORBIS, 2);
    }
};

/// Keeps `source` at the file in hand, for the caller's error message.
void make(Order order, fs::path& source) {
    const fs::path folder = SIGNALFIRE_SOUND_SOURCES;
    for (const auto& [name, effect] : read_effects(source = folder / "sounds.toml")) {
        if (order.wants(name)) {
            order.write_sound(name, render_effect(effect));
        }
    }
    const Band band = read_band(source = folder / "band.toml");
    for (const fs::path& score : fs::directory_iterator(folder / "jingles")) {
        if (order.wants(score.stem())) {
            order.write_sound(score.stem(), render_jingle(read_score(source = score), band));
        }
    }
    for (const fs::path& score : fs::directory_iterator(folder / "music")) {
        if (order.wants(score.stem())) {
            order.write_music(score.stem(), render_loop(read_score(source = score), band));
        }
    }
    source = folder;
    if (!order.unknown.empty()) {
        throw std::runtime_error("no effect, jingle or music is named '" + *order.unknown.begin() + "'");
    }
}

} // namespace
} // namespace signalfire::sound

int main(int argc, char** argv) {
    if (argc < 2 || argv[1][0] == '-') {
        std::cerr << "usage: make-sound OUT_DIR [NAME...]\n";
        return 2;
    }
    std::filesystem::path source;
    try {
        signalfire::sound::make({argv[1], {argv + 2, argv + argc}}, source);
    } catch (const std::exception& error) {
        std::cerr << source.string() << ": " << error.what() << '\n';
        return 2;
    }
}

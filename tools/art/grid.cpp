#include "tools/art/grid.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace signalfire::art {
namespace {

/// The rows read so far of frames that stand side by side.
using Band = std::vector<std::vector<std::string>>;

void add_row(Band& band, const std::string& text) {
    const bool first = band.empty();
    std::istringstream words(text);
    std::size_t frame = 0;
    for (std::string word; words >> word; ++frame) {
        for (const char letter : word) {
            if (!colour_of(letter)) {
                throw std::runtime_error(std::string("'") + letter + "' is not a palette letter");
            }
        }
        if (first) {
            band.emplace_back();
        } else if (frame >= band.size() || word.size() != band[frame].front().size()) {
            throw std::runtime_error("frame " + std::to_string(frame + 1) + " is not as wide as in the first row");
        }
        band[frame].push_back(word);
    }
    if (frame != band.size()) {
        throw std::runtime_error("this row has fewer frames than the first");
    }
}

Picture painted(const std::vector<std::string>& rows) {
    Picture picture(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
    each_pixel(picture.bounds(), [&](int x, int y) { picture.set(x, y, tone(rows[y][x])); });
    return picture;
}

} // namespace

Grids::Grids(const std::string& file) : file_(ART_SOURCE_DIR "/" + file) {
    std::ifstream input(file_);
    if (!input) {
        throw std::runtime_error(file_ + ": cannot be read");
    }
    std::string name;
    Band band;
    const auto close_band = [&] {
        for (const auto& rows : band) {
            pictures_[name].push_back(painted(rows));
        }
        band.clear();
    };
    int number = 1;
    for (std::string text; std::getline(input, text); ++number) {
        try {
            if (text.empty() || text.starts_with('[')) {
                close_band();
                name = text.empty() ? name : text.substr(1, text.find(']') - 1);
            } else if (!text.starts_with('#')) {
                add_row(band, text);
            }
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(file_ + ":" + std::to_string(number) + ": " + error.what());
        }
    }
    close_band();
}

const std::vector<Picture>& Grids::frames(const std::string& name) const {
    const auto found = pictures_.find(name);
    if (found == pictures_.end()) {
        throw std::runtime_error(file_ + ": there is no [" + name + "]");
    }
    return found->second;
}

} // namespace signalfire::art

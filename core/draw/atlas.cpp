#include "core/draw/atlas.hpp"

#include "core/draw/sheet.hpp"
#include "core/text/error.hpp"
#include "core/text/files.hpp"
#include "core/text/messages.hpp"

namespace signalfire {
namespace {

/// At a power of two, all the rows of a sprite would compete for one set of the processor's cache.
constexpr int atlas_width = 2032;

Strip disc() {
    constexpr int radius = 80;
    Image image = Image::blank({2 * radius, 2 * radius});
    for (int y = 0; y < 2 * radius; ++y) {
        for (int x = 0; x < 2 * radius; ++x) {
            if (within({2 * x + 1, 2 * y + 1}, {2 * radius, 2 * radius}, 2 * radius)) {
                image.at({x, y}) = Color{};
            }
        }
    }
    return {.name = "disc", .file = "the game", .origin = {radius, radius}, .frames = {image}};
}

/// The smallest box around the pixels that are not clear. Without a GPU, clear pixels cost as much as any.
Box inked_area(const Image& image) {
    Point first{image.size.width, image.size.height};
    Point last{-1, -1};
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            if (image.at({x, y}).alpha > 0) {
                first = {std::min(first.x, x), std::min(first.y, y)};
                last = {std::max(last.x, x), y};
            }
        }
    }
    return last.x < 0 ? Box{} : Box::spanning(first, last);
}

struct Piece {
    const Image* frame;
    Box inked;
    Cutout* cutout;
};

void add_pieces(std::vector<Piece>& pieces, const std::vector<Image>& frames, Point origin,
                std::vector<Cutout>& cutouts) {
    cutouts.resize(frames.size());
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const Box inked = inked_area(frames[i]);
        cutouts[i].offset = inked.corner() - origin;
        pieces.push_back({&frames[i], inked, &cutouts[i]});
    }
}

/// Lays the pieces on shelves, tallest first and a pixel apart. Returns the height that they take.
int shelve(std::vector<Piece>& pieces) {
    std::ranges::stable_sort(pieces, std::greater{}, [](const Piece& piece) { return piece.inked.height; });
    Point next;
    int bottom = 0;
    for (const Piece& piece : pieces) {
        if (next.x + piece.inked.width > atlas_width) {
            next = {0, bottom + 1};
        }
        piece.cutout->source = {next.x, next.y, piece.inked.width, piece.inked.height};
        next.x += piece.inked.width + 1;
        bottom = std::max(bottom, piece.cutout->source.bottom());
    }
    return bottom;
}

Image paste(const std::vector<Piece>& pieces, int height) {
    Image atlas = Image::blank({atlas_width, height});
    for (const auto& [frame, inked, cutout] : pieces) {
        for (int y = 0; y < inked.height; ++y) {
            std::copy_n(&frame->at({inked.x, inked.y + y}), inked.width,
                        &atlas.at(cutout->source.corner() + Point{0, y}));
        }
    }
    return atlas;
}

} // namespace

Atlas::Atlas(const std::filesystem::path& folder) : folder_(folder.string()) {
    std::vector<Strip> strips{disc(), {.name = "pixel", .file = "the game", .frames = {Image{{1, 1}, {Color{}}}}}};
    for (const auto& file : files_in(folder, ".toml")) {
        std::ranges::move(read_sheet(file), std::back_inserter(strips));
    }
    std::vector<Piece> pieces;
    for (const Strip& strip : strips) {
        const auto [entry, is_new] =
            sprites_.try_emplace(strip.name, Sprite{strip.frames.front().size, strip.frame_ticks});
        if (!is_new) {
            const std::string& other = std::ranges::find(strips, strip.name, &Strip::name)->file;
            throw InputError(strip.file, "there is a sprite named '" + strip.name + "' in " + other + " too");
        }
        add_pieces(pieces, strip.frames, strip.origin, entry->second.frames);
        add_pieces(pieces, strip.outlines, strip.origin, entry->second.outlines);
    }
    const int height = shelve(pieces);
    if (height > largest_image_side) {
        throw InputError(folder_, "the sprites do not fit in one image of 2032 x 8192 pixels");
    }
    image_ = std::make_shared<Image>(paste(pieces, height));
}

void Atlas::reload() {
    Atlas fresh(folder_);
    for (const auto& [name, sprite] : sprites_) {
        if (fresh.find(name) == nullptr) {
            throw InputError(folder_, "no sheet has the sprite '" + name + "' any more; restart to do without it");
        }
    }
    for (auto& [name, sprite] : fresh.sprites_) {
        sprites_[name] = std::move(sprite);
    }
    image_ = fresh.image_;
}

const Sprite* Atlas::find(std::string_view name) const {
    const auto found = sprites_.find(name);
    return found == sprites_.end() ? nullptr : &found->second;
}

const Sprite& Atlas::sprite(std::string_view name) const {
    if (const Sprite* found = find(name)) {
        return *found;
    }
    std::vector<std::string> known;
    known.reserve(sprites_.size());
    for (const auto& entry : sprites_) {
        known.push_back(entry.first);
    }
    throw InputError(folder_, "no sheet has a sprite named '" + std::string(name) + "'" + did_you_mean(name, known));
}

} // namespace signalfire

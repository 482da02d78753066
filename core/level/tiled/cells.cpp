#include "core/level/tiled/cells.hpp"

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <boost/endian/conversion.hpp>
#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include <charconv>

namespace signalfire::tiled {
namespace {

using Gids = std::vector<std::uint32_t>;
using Bytes = std::vector<unsigned char>;

constexpr std::string_view spaces = " \t\r\n";
constexpr int farthest_cell = 10'000'000;

std::size_t cell_count(const Box& box) {
    return static_cast<std::size_t>(box.width) * static_cast<std::size_t>(box.height);
}

Bytes from_base64(const Element& chunk) {
    namespace iterators = boost::archive::iterators;
    using Decoder = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
    std::string text(chunk.content());
    std::erase_if(text, [](char letter) { return letter == '=' || spaces.find(letter) != std::string_view::npos; });
    Bytes bytes(text.size() * 6 / 8);
    try {
        std::copy_n(Decoder(text.c_str()), bytes.size(), bytes.begin());
    } catch (const iterators::dataflow_exception&) {
        chunk.refuse("the layer's data is not base64");
    }
    return bytes;
}

/// Reads zlib and gzip alike. Tells whether the data filled `plain` exactly.
bool inflate_into(Bytes& plain, Bytes& packed) {
    constexpr int either_header = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = plain.data();
    stream.avail_out = static_cast<uInt>(plain.size());
    const bool ended = inflateInit2(&stream, either_header) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended && stream.avail_out == 0;
}

/// The size is known beforehand, so no data can unpack to more.
Bytes decompressed(Bytes packed, std::size_t size, std::string_view method, const Element& chunk) {
    if (method.empty()) {
        return packed;
    }
    if (method != "zlib" && method != "gzip" && method != "zstd") {
        chunk.refuse(fmt::format("unknown compression '{:.40}': use zlib, gzip or zstd", method));
    }
    Bytes plain(size);
    const bool whole = method == "zstd" ? ZSTD_decompress(plain.data(), size, packed.data(), packed.size()) == size
                                        : inflate_into(plain, packed);
    if (!whole) {
        chunk.refuse(fmt::format("the layer's {} data is damaged, or is not the layer's size", method));
    }
    return plain;
}

Gids from_bytes(const Bytes& bytes) {
    Gids gids(bytes.size() / sizeof(std::uint32_t));
    for (std::size_t i = 0; i < gids.size(); ++i) {
        gids[i] = boost::endian::load_little_u32(&bytes[i * sizeof(std::uint32_t)]);
    }
    return gids;
}

Gids from_csv(const Element& chunk) {
    constexpr std::string_view separators = ", \t\r\n";
    const std::string_view text = chunk.content();
    Gids gids;
    for (std::size_t at = text.find_first_not_of(separators); at < text.size();) {
        const auto [end, error] = std::from_chars(&text[at], text.data() + text.size(), gids.emplace_back());
        if (error != std::errc{}) {
            const std::string_view word = text.substr(at, text.find_first_of(separators, at) - at);
            chunk.refuse(fmt::format("'{:.40}' in the layer's data is not a tile id", word));
        }
        at = text.find_first_not_of(separators, static_cast<std::size_t>(end - text.data()));
    }
    return gids;
}

Gids from_elements(const Element& chunk) {
    Gids gids;
    for (const Element& tile : chunk.children("tile")) {
        gids.push_back(tile.gid("gid"));
    }
    return gids;
}

struct Format {
    std::string_view encoding;
    std::string_view compression;
};

Gids decode(const Element& chunk, const Box& bounds, const Format& format) {
    Gids gids;
    if (format.encoding == "base64") {
        const std::size_t size = cell_count(bounds) * sizeof(std::uint32_t);
        gids = from_bytes(decompressed(from_base64(chunk), size, format.compression, chunk));
    } else if (format.encoding == "csv") {
        gids = from_csv(chunk);
    } else if (format.encoding.empty()) {
        gids = from_elements(chunk);
    } else {
        chunk.refuse(fmt::format("unknown encoding '{:.40}': use csv or base64", format.encoding));
    }
    if (gids.size() != cell_count(bounds)) {
        chunk.refuse(fmt::format("the layer's data has {} cells, but {} x {} needs {}", gids.size(), bounds.width,
                                 bounds.height, cell_count(bounds)));
    }
    return gids;
}

/// Of a layer or a chunk.
Box bounds_of(const Element& element) {
    return {element.integer("x", -farthest_cell, farthest_cell, 0),
            element.integer("y", -farthest_cell, farthest_cell, 0), element.integer("width", 1, level_limits::side),
            element.integer("height", 1, level_limits::side)};
}

void reserve(const Box& bounds, const Element& layer, Allowance& allowance) {
    check_map_size(bounds.width, bounds.height, layer.where());
    allowance.spend(cell_count(bounds), layer.where());
}

Cells join_chunks(const Element& data, const Format& format, Allowance& allowance) {
    const std::vector<Element> chunks = data.children("chunk");
    Cells whole;
    std::size_t in_chunks = 0;
    for (const Element& chunk : chunks) {
        whole.bounds = covering(whole.bounds, bounds_of(chunk));
        in_chunks += cell_count(bounds_of(chunk));
    }
    reserve(whole.bounds, data, allowance);
    if (in_chunks > cell_count(whole.bounds)) {
        data.refuse("the layer's chunks overlap");
    }
    whole.gids.resize(cell_count(whole.bounds));
    for (const Element& chunk : chunks) {
        const Cells part{bounds_of(chunk), decode(chunk, bounds_of(chunk), format)};
        part.for_each_painted([&](Point cell, std::uint32_t gid) {
            const Point inside = cell - whole.bounds.corner();
            const int index = inside.y * whole.bounds.width + inside.x;
            whole.gids[static_cast<std::size_t>(index)] = gid;
        });
    }
    return whole;
}

} // namespace

Cells read_cells(const Element& layer, bool infinite, Allowance& allowance) {
    const Element data = layer.child("data");
    const Format format{data.text("encoding"), data.text("compression")};
    if (data.child("chunk")) {
        return join_chunks(data, format, allowance);
    }
    if (infinite && !data.child("tile") && data.content().find_first_not_of(spaces) == std::string_view::npos) {
        return {};
    }
    if (!data) {
        layer.refuse("the layer has no data");
    }
    const Box bounds = bounds_of(layer);
    reserve(bounds, layer, allowance);
    return {bounds, decode(data, bounds, format)};
}

Box covering(const Box& a, const Box& b) {
    if (a.size() == Size{} || b.size() == Size{}) {
        return a.size() == Size{} ? b : a;
    }
    return Box::spanning({std::min(a.x, b.x), std::min(a.y, b.y)},
                         {std::max(a.right(), b.right()) - 1, std::max(a.bottom(), b.bottom()) - 1});
}

} // namespace signalfire::tiled

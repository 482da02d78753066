#include "core/draw/image.hpp"

#include "core/text/error.hpp"
#include "core/text/files.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <cstring>
#include <fstream>
#include <memory>

namespace signalfire {
namespace {
constexpr int channels = sizeof(Color);
}

Image Image::blank(Size size) {
    Image image{size, {}};
    image.pixels.assign(image.index({0, size.height}), Color{0, 0, 0, 0});
    return image;
}

Image load_image(const std::filesystem::path& file) {
    const std::string bytes = read_file(file, 64 * megabyte);
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto count = static_cast<int>(bytes.size());
    Size size;
    stbi_info_from_memory(data, count, &size.width, &size.height, nullptr);
    if (std::max(size.width, size.height) > largest_image_side) {
        throw InputError(file.string(), "an image may be at most 8192 pixels a side");
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(data, count, &size.width, &size.height, nullptr, channels), stbi_image_free);
    if (!decoded) {
        throw InputError(file.string(), "broken, or not an image");
    }
    Image image = Image::blank(size);
    std::memcpy(image.pixels.data(), decoded.get(), image.pixels.size() * channels);
    return image;
}

void save_png(const Image& image, const std::filesystem::path& file) {
    std::ofstream stream(file, std::ios::binary);
    const auto write = [](void* out, void* bytes, int count) {
        static_cast<std::ofstream*>(out)->write(static_cast<const char*>(bytes), count);
    };
    stbi_write_png_to_func(write, &stream, image.size.width, image.size.height, channels, image.pixels.data(), 0);
    if (!stream.flush()) {
        throw InputError(file.string(), std::strerror(errno));
    }
}

} // namespace signalfire

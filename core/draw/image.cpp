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
constexpr std::size_t largest_file = 64 * megabyte;

const stbi_uc* data_of(const std::string& bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

Size measure(const std::string& bytes, const std::filesystem::path& file) {
    Size size;
    if (stbi_info_from_memory(data_of(bytes), static_cast<int>(bytes.size()), &size.width, &size.height, nullptr) ==
        0) {
        throw InputError(file.string(), "broken, or not an image");
    }
    // A BMP that is stored from the top down gives a negative height.
    size.height = std::abs(std::max(size.height, -largest_image_side - 1));
    if (std::max(size.width, size.height) > largest_image_side) {
        throw InputError(file.string(), "an image may be at most 8192 pixels a side");
    }
    return size;
}

} // namespace

Image Image::blank(Size size) {
    Image image{size, {}};
    image.pixels.assign(image.index({0, size.height}), Color{0, 0, 0, 0});
    return image;
}

Size image_size(const std::filesystem::path& file) {
    return measure(read_file(file, largest_file), file);
}

Image load_image(const std::filesystem::path& file) {
    const std::string bytes = read_file(file, largest_file);
    const auto count = static_cast<int>(bytes.size());
    Size size = measure(bytes, file);
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(data_of(bytes), count, &size.width, &size.height, nullptr, channels), stbi_image_free);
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

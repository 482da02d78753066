// A temporary folder for a test's files, and the message of a refusal.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace signalfire {

class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::filesystem::path& folder() const { return folder_; }
    std::filesystem::path operator/(std::string_view name) const { return folder_ / name; }

    /// Makes the folders on the way too. Returns the file's path.
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path folder_;
};

/// The message of the InputError or ModuleError that `action` throws, or "accepted" if it throws nothing.
std::string refusal(const std::function<void()>& action);

} // namespace signalfire

/// Checks that `text` contains `part`, and shows both if it does not.
#define CHECK_MENTIONS(text, part)                                                                                     \
    do {                                                                                                               \
        std::string whole_text;                                                                                        \
        whole_text = (text);                                                                                           \
        CHECK_MESSAGE(whole_text.find(part) != std::string::npos, whole_text);                                         \
    } while (false)

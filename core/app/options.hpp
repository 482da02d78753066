// What the command line asks for.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace signalfire {

/// The options that change the rules.
struct RuleOptions {
    std::string difficulty = "normal";
    std::optional<std::filesystem::path> config_folder{};
    std::vector<std::string> assignments{};
    std::vector<std::string> without{};
};

struct PlayOptions {
    std::optional<std::string> level{};
    RuleOptions rules{};
    std::uint32_t seed = 1;
    bool shield = false;
    std::optional<std::filesystem::path> trace{};
    bool no_trace = false;
    std::optional<std::filesystem::path> script{};
    bool monkey = false;
    std::optional<std::int64_t> ticks{};
    bool headless = false;
    std::optional<std::filesystem::path> screenshot{};

    /// Whether a person is at the controls. Only then are the user's own folders read and written.
    bool by_hand() const { return !headless && !script && !monkey; }
};

struct ReplayOptions {
    std::filesystem::path recording{};
    RuleOptions rules{}; ///< Only its assignments and the modules left out.
    std::optional<std::filesystem::path> trace{};
    bool headless = false;
};

struct SolveOptions {
    std::string level{};
    RuleOptions rules{};
    std::uint32_t seed = 1;
    std::optional<std::filesystem::path> trace{};
    std::int64_t seconds = 120;
};

enum class ExitStatus { done = 0, answer_is_no = 1, bad_input = 2 };

} // namespace signalfire

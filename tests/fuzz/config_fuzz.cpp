// Feeds the config readers any bytes: as a TOML file, as a --set option, and as a trace's config.
#include "core/config/units.hpp"
#include "tests/support/scratch.hpp"

#include <cstdlib>

namespace signalfire {
namespace {

struct Table {
    Vitals vitals;
    Seconds<0.01, 10> reload_time;
    Paint paint;
};
BOOST_DESCRIBE_STRUCT(Table, (), (vitals, reload_time, paint))

struct Tuning {
    Count<1, 9> lives;
    Speed<0, 600> speed;
    bool armed = false;
    std::string title;
    Table rifle;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (lives, speed, armed, title, rifle))

void use(const Config& config) {
    const std::string json = config_to_json(config);
    for (const auto& [module, section] : config) {
        TuningReader reader(config, module);
        read_tuning<Tuning>(reader);
        reader.finish();
        // Whatever a module accepts must also pass through a trace.
        if (refusal([&] { config_from_json(json, "input"); }) != "accepted") {
            std::abort();
        }
    }
}

void feed(std::string_view bytes) {
    const Scratch scratch;
    scratch.write("input.toml", bytes);
    refusal([&] { use(read_config(scratch.folder())); });
    refusal([&] { use(parse_assignment(bytes)); });
    refusal([&] { use(config_from_json(bytes, "input")); });
}

} // namespace
} // namespace signalfire

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    signalfire::feed({bytes, size});
    return 0;
}

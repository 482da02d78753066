#include "core/events/input.hpp"
#include "core/text/descriptor.hpp"
#include "tests/support/program.hpp"
#include "tests/support/seat.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>

namespace {

/// Counts down the calls of fsync() and rename(). The one that reaches 0 fails, or is killed.
struct Sabotage {
    int calls = 0;
    bool kills = false;

    bool strikes() {
        if (std::exchange(calls, std::max(0, calls - 1)) != 1) {
            return false;
        }
        if (kills) {
            raise(SIGKILL);
        }
        errno = ENOSPC;
        return true;
    }
} sabotage;

} // namespace

// These take the place of the C library's in this program.
extern "C" int fsync(int file) {
    return sabotage.strikes() ? -1 : static_cast<int>(syscall(SYS_fsync, file));
}

extern "C" int rename(const char* from, const char* to) noexcept {
    return sabotage.strikes() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

namespace signalfire {
namespace {

namespace fs = std::filesystem;

struct Trophy {
    std::int64_t points = 0;
    Ticks ticks{};
    bool operator==(const Trophy&) const = default;
};
BOOST_DESCRIBE_STRUCT(Trophy, (), (points, ticks))

struct Cabinet {
    int count = 7;
    bool open = false;
    std::string motto{};
    std::set<Name> names{};
    std::map<Button, std::vector<Trophy>> shelves{};
    bool operator==(const Cabinet&) const = default;
};
BOOST_DESCRIBE_STRUCT(Cabinet, (), (count, open, motto, names, shelves))

/// One start of a game that saves a Cabinet.
struct Visit {
    explicit Visit(std::shared_ptr<Profile> files) : profile(std::move(files)) {
        profile->add(Saved::of<Cabinet>(cabinet, {.name = "cabinet", .format = 2}, nullptr));
    }
    explicit Visit(const Scratch& home) : Visit(profile_in(home.folder())) {}

    Visit& save(int count) {
        cabinet.count = count;
        profile->save();
        return *this;
    }

    std::string troubles() const {
        std::string all;
        for (const std::string& trouble : profile->take_troubles()) {
            all += trouble + "\n";
        }
        return all;
    }

    std::shared_ptr<Profile> profile;
    Cabinet cabinet;
};

std::string text_of(const fs::path& file) {
    return read_file(file, 2 * largest_save);
}

/// Runs `action` in a process of its own. Returns its wait status.
int in_child(const std::function<void()>& action) {
    const pid_t child = fork();
    if (child == 0) {
        action();
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

TEST_CASE("a saved value comes back whole, and nothing is written until it changes") {
    const Scratch home;
    Visit first(home);
    first.profile->save();
    CHECK(fs::is_empty(home.folder()));

    first.cabinet = {0, true, "\"é\" {[\n", {"a", "b"}, {{Button::fire, {{INT64_MAX, {3}}, {}}}, {Button::up, {}}}};
    first.save(-5);
    CHECK(Visit(home).cabinet == first.cabinet);
    CHECK(Visit(home).troubles().empty());
    CHECK(text_of(home / "cabinet.json").starts_with("{\n  \"format\": 2,\n"));
}

TEST_CASE("a save loads as editors write it, and from an older format") {
    for (const char* json :
         {"\xEF\xBB\xBF{\"format\":2,\"saved\":{\"count\":3}}",
          "{ \"saved\": {\r\n\t\"count\": 3.0 },\r\n \"format\": 2 }  \r\n", R"({"format":1,"saved":{"count":3}})"}) {
        const Scratch home;
        home.write("cabinet.json", json);
        CHECK(Visit(home).cabinet == Cabinet{.count = 3});
    }
}

TEST_CASE("a damaged save is set aside, never over an earlier one, and the player is told why") {
    const std::vector<std::pair<std::string, std::string>> damaged{
        {"", "not JSON"},
        {std::string(40, '\0'), "not JSON"},
        {R"({"format":2,"saved":{"cou)", "not JSON"},
        {std::string(5000, '[') + std::string(5000, ']'), "not JSON"},
        {"{\"" + std::string(257, 'a') + "\":1}", "a key is longer than 256 bytes"},
        {"[]", "must be an object"},
        {R"({"saved":{}})", "'format' is missing"},
        {R"({"format":2,"saved":{"open":true,"count":"3"}})", "'saved.count' must be a whole number"},
        {R"({"format":2,"saved":{"count":3000000000}})", "to 2147483647"},
        {R"({"format":2,"saved":{"count":1,"count":2}})", "only once"},
        {R"({"format":2,"saved":{"cuont":1}})", "did you mean 'count'"},
        {R"({"format":2,"saved":{"shelves":{"kick":[]}}})", "one of left, right"},
        {R"({"format":2,"saved":{"names":["a name that is far too long to hold"]}})", "longer than 23"}};
    const Scratch home;
    for (int number = 1; const auto& [json, cause] : damaged) {
        home.write("cabinet.json", json);
        Visit visit(home);
        CHECK(visit.cabinet == Cabinet{});
        const std::string aside = "cabinet.json.damaged" + (number == 1 ? "" : "-" + std::to_string(number));
        const std::string told = visit.save(number + 100).troubles();
        CHECK_MENTIONS(told, cause);
        CHECK_MENTIONS(told, aside);
        CHECK(text_of(home / aside) == json);
        CHECK(Visit(home).cabinet.count == number++ + 100);
    }
}

TEST_CASE("a save that is newer or too large is left untouched, also if it appears while the game runs") {
    for (const std::string& json :
         {std::string(R"({"format":3,"all":"different"})"), std::string(largest_save + 1, ' ')}) {
        const Scratch home;
        Visit before(home);
        home.write("cabinet.json", json);
        Visit after(home);
        CHECK_MENTIONS(before.save(1).troubles(), json[0] == '{' ? "newer Signalfire" : "cannot be read: larger");
        CHECK_MENTIONS(after.save(2).troubles(), "only until you quit");
        CHECK(after.save(3).troubles().empty());
        CHECK(text_of(home / "cabinet.json") == json);
    }
}

TEST_CASE("whichever step of a save fails, the old save or the new one is whole, and a later try mends it") {
    const Scratch home;
    Visit visit(home);
    visit.save(1);
    Descriptor other_game;
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    int on_disk = 1;

    SUBCASE("opening the draft") {
        fs::create_directory(home / "cabinet.json.new");
    }
    SUBCASE("holding the folder") {
        other_game = Descriptor(open(home.folder().c_str(), O_RDONLY));
        REQUIRE(other_game.claim());
    }
    SUBCASE("writing, half way") {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit nearly_full{20, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &nearly_full);
    }
    SUBCASE("syncing the draft") {
        sabotage = {1};
    }
    SUBCASE("renaming") {
        sabotage = {2};
    }
    SUBCASE("syncing the folder") {
        sabotage = {3};
        on_disk = 2;
    }
    visit.save(2);
    setrlimit(RLIMIT_FSIZE, &usual);
    CHECK_MENTIONS(visit.troubles(), "cabinet.json cannot be saved");
    CHECK(Visit(home).cabinet.count == on_disk);
    CHECK_FALSE(fs::is_regular_file(home / "cabinet.json.new"));

    other_game = {};
    fs::remove(home / "cabinet.json.new");
    CHECK(visit.save(2).troubles().empty());
    CHECK(Visit(home).cabinet.count == 2);
}

TEST_CASE("kill -9 at any step of a save leaves the old save or the new one") {
    for (const int step : {0, 1, 2, 3}) {
        const Scratch home;
        Visit(home).save(1);
        const int status = in_child([&] {
            // Step 0 is in the middle of the write.
            std::signal(SIGXFSZ, [](int) { raise(SIGKILL); });
            const rlimit limit{20, 20};
            if (step == 0) {
                setrlimit(RLIMIT_FSIZE, &limit);
            }
            sabotage = {step, true};
            Visit(home).save(2);
        });
        CHECK(WTERMSIG(status) == SIGKILL);
        Visit next(home);
        CHECK(next.cabinet.count == (step == 3 ? 2 : 1));
        CHECK(next.save(3).troubles().empty());
        CHECK(Visit(home).cabinet.count == 3);
    }
}

TEST_CASE("with no home, or one that cannot be written, the value lasts and the player is told once") {
    const Scratch home;
    const auto homeless = std::make_shared<Profile>(true, [](UserFolder) { return std::nullopt; });
    for (const auto& profile : {homeless, profile_in(home.write("a file", "") / "folder")}) {
        Visit visit(profile);
        CHECK(visit.troubles().empty());
        CHECK_MENTIONS(visit.save(1).troubles(), "cabinet.json");
        CHECK(visit.save(2).troubles().empty());
        CHECK(visit.cabinet.count == 2);
    }
}

TEST_CASE("a save that is a symbolic link stays one") {
    const Scratch home;
    const auto real = home.write("dotfiles/cabinet.json", R"({"format":2,"saved":{}})");
    fs::create_symlink(real, home / "cabinet.json");
    Visit(home).save(4);
    CHECK(fs::is_symlink(home / "cabinet.json"));
    CHECK_MENTIONS(text_of(real), "\"count\": 4");
}

TEST_CASE("saved state is presentation's, and ticks that a rewind runs again do not count twice") {
    const auto count_ticks = [](Module& m) {
        auto& cabinet = m.saved<Cabinet>({.name = "cabinet", .format = 2});
        m.on<Settled>([&](const Settled&) { ++cabinet.count; });
    };
    const Scratch home;
    const auto profile = profile_in(home.folder());
    Room room({"terrain"}, "P",
              {.own_modules = {{"count", ModuleKind::presentation, count_ticks}}, .profile = profile});
    room.run(20).send(Rewind{.ticks = Ticks{5}}).run(1).send(Reset{}).run(1);
    profile->save();
    CHECK(Visit(home).cabinet.count == Cabinet{}.count + 23);

    const RoomOptions as_gameplay{.own_modules = {{"count", ModuleKind::gameplay, count_ticks}}};
    CHECK_MENTIONS(refusal([&] { Room({"terrain"}, "P", as_gameplay); }), "saved, which is for presentation");
}

TEST_CASE("headless, scripted and monkey runs touch no save") {
    const Scratch home;
    const auto settings = home.write(".config/signalfire/settings.json", "damaged");
    const auto script = home.write("script.jsonl", R"({"tick":0,"event":"Input","held":["right"]})");
    const Display display;
    for (const std::string& option :
         {std::string("--headless"), std::string("--monkey"), "--script=" + script.string()}) {
        const Finished finished =
            run({"signalfire", option, "--ticks", "2", "--no-trace"}, display.environment({{"HOME", home.folder()}}));
        CHECK(finished.status == 0);
        CHECK(text_of(settings) == "damaged");
        CHECK_FALSE(fs::exists(home / ".local/share"));
    }
}

} // namespace
} // namespace signalfire

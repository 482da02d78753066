// The functions that libFuzzer calls, for any target.
#include "core/text/error.hpp"
#include "tests/fuzz/mutator.hpp"
#include "tests/fuzz/target.hpp"

namespace signalfire::fuzz {
namespace {

const std::vector<std::string>& kept_samples() {
    static const std::vector<std::string> all = samples();
    return all;
}

/// Also makes sure that no sample has gone stale, which would leave the search at the reader's first check.
std::string write_samples() {
    for (int number = 0; const std::string& sample : kept_samples()) {
        scratch().write("samples/" + std::to_string(number++), sample);
        require_accepted([&] { feed(sample); });
    }
    return scratch() / "samples";
}

} // namespace

const Scratch& scratch() {
    static const Scratch folder;
    return folder;
}

void require(bool kept, std::string_view promise) {
    if (!kept) {
        throw std::logic_error(std::string(promise));
    }
}

void require_accepted(const std::function<void()>& action) {
    const std::string answer = refusal(action);
    require(answer == "accepted", answer);
}

} // namespace signalfire::fuzz

using namespace signalfire;

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names

extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t room);

/// A search, which names a corpus folder last, gets the samples as a further one. A finding to run again does not.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    static std::string folder = fuzz::write_samples();
    static std::vector<char*> longer(*arguments, *arguments + *count);
    if (std::error_code absent; std::filesystem::is_directory(longer.back(), absent)) {
        longer.push_back(folder.data());
    }
    *count = static_cast<int>(longer.size());
    longer.push_back(nullptr);
    *arguments = longer.data();
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room, unsigned seed) {
    static const fuzz::Mutator mutator(fuzz::kept_samples());
    Random random(seed);
    if (random.one_in(5)) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    return mutator.changed({bytes, size}, random).copy(bytes, room);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    try {
        fuzz::feed({bytes, size});
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): a refusal is a right answer
    }
    return 0;
}

// NOLINTEND(readability-identifier-naming)

// Mutator: changes JSON, XML or TOML by whole numbers, words and pieces, so that most results still parse.
#pragma once

#include "core/world/random.hpp"

#include <string>
#include <vector>

namespace signalfire::fuzz {

class Mutator {
public:
    /// New words and pieces come from `samples`.
    explicit Mutator(std::vector<std::string> samples);

    std::string changed(std::string text, Random& random) const;

private:
    std::vector<std::string> samples_;
    std::vector<std::string> words_;
};

} // namespace signalfire::fuzz

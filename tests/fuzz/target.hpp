// What each NAME_fuzz.cpp defines, and what it may use.
#pragma once

#include "tests/support/scratch.hpp"

#include <vector>

namespace signalfire::fuzz {

/// Sound inputs, for the search to start from and to take words and pieces out of.
std::vector<std::string> samples();

/// Gives one input to the code under test, which throws InputError to refuse it. Any other way out is a finding.
void feed(std::string_view bytes);

/// One folder for all inputs.
const Scratch& scratch();

/// Makes a finding of an input that breaks a promise.
void require(bool kept, std::string_view promise);

/// The same for an action that must not be refused.
void require_accepted(const std::function<void()>& action);

} // namespace signalfire::fuzz

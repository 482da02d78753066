// The two ways in which the program refuses to go on. Both end in one line on standard error and exit status 2.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace signalfire {

/// A user's mistake: a bad file, option or value.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    /// `where` is a file, "file:line" or an option.
    InputError(std::string_view where, std::string_view cause)
        : std::runtime_error(std::string(where) + ": " + std::string(cause)) {}
};

/// A developer's mistake: a module that breaks a rule of the bus.
class ModuleError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace signalfire

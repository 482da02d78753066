// An open file that closes itself, and the lock by which a game marks the trace or folder that it is writing to.
#pragma once

#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

namespace signalfire {

class Descriptor {
public:
    Descriptor() = default;
    /// Takes the result of open(), which may be -1.
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (is_open()) {
            ::close(number_);
        }
    }

    bool is_open() const { return number_ >= 0; }
    int number() const { return number_; }

    /// False if someone else holds the file. The lock ends with the descriptor, so also when a game is killed.
    bool claim() const { return flock(number_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

private:
    int number_ = -1;
};

} // namespace signalfire

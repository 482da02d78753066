#include "core/app/tracing.hpp"

#include "core/text/messages.hpp"

namespace signalfire {
namespace {
constexpr std::size_t batch_bytes = std::size_t{64} * 1024;
}

Tracing::Tracing(Game& game, TraceFile file, OnFailure on_failure)
    : game_(game), recorder_(game), file_(std::move(file)), on_failure_(on_failure) {}

Tracing::~Tracing() {
    if (!recorder_.lines().empty()) {
        file_.write(recorder_.lines());
    }
}

void Tracing::after_tick() {
    recorder_.after_tick();
    if (recorder_.lines().size() >= batch_bytes) {
        flush();
    }
}

void Tracing::flush() {
    if (!recorder_.lines().empty()) {
        file_.write(recorder_.lines());
        recorder_.lines().clear();
    }
    report_failure();
}

void Tracing::finish() {
    recorder_.checksum();
    game_.finish();
    flush();
    file_.close();
    report_failure();
}

void Tracing::report_failure() {
    if (!file_.failure() || std::exchange(reported_, true)) {
        return;
    }
    if (on_failure_ == OnFailure::fail) {
        throw InputError("cannot write the trace " + *file_.failure());
    }
    tell_user("the game goes on without its trace: " + *file_.failure());
}

} // namespace signalfire

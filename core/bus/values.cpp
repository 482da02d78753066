#include "core/bus/values.hpp"

#include <algorithm>
#include <stdexcept>

namespace signalfire {

void* Values::add(const Mould& mould, const void* value) {
    return values_.emplace_back(mould, value).get();
}

void Values::save(Snapshot& snapshot) const {
    snapshot = values_;
}

void Values::restore(const Snapshot& snapshot) {
    if (!std::ranges::equal(values_, snapshot, {}, &AnyValue::mould, &AnyValue::mould)) {
        throw std::logic_error("a snapshot comes from a game with other modules");
    }
    std::ranges::copy(snapshot, values_.begin());
}

} // namespace signalfire

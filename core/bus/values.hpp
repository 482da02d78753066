// Values: a list of values of any copyable types, which can be copied out and back all at once.
#pragma once

#include "core/bus/any_value.hpp"

#include <concepts>
#include <exception>
#include <vector>

namespace signalfire {

using Snapshot = std::vector<AnyValue>;

template <typename Value>
concept StateValue = std::copyable<Value> && std::default_initializable<Value>;

class Values {
public:
    template <typename Value>
    Value& add() {
        static_assert(sizeof(Value) == 0,
                      "a module's state must be a value that can be copied, assigned and made with {}");
        std::terminate();
    }

    /// The reference stays good for as long as this list lives.
    template <StateValue Value>
    Value& add() {
        const Value blank = Value();
        return *static_cast<Value*>(add(MouldOf<Value>::mould, &blank));
    }

    /// Adds a copy of `value`, and returns where that is.
    void* add(const Mould& mould, const void* value);

    /// Saving over an earlier snapshot reuses its memory.
    void save(Snapshot& snapshot) const;
    /// Throws std::logic_error unless the snapshot comes from a list of the same types.
    void restore(const Snapshot& snapshot);

private:
    std::vector<AnyValue> values_;
};

} // namespace signalfire

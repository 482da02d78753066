// Values: a list of values of any copyable types, which can be copied out and back all at once.
#pragma once

#include <any>
#include <concepts>
#include <memory>
#include <vector>

namespace signalfire {

using Snapshot = std::vector<std::any>;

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
        const auto value = std::make_shared<Value>();
        const auto save = [](const void* from, std::any& to) {
            // Assigning to an earlier copy reuses its memory.
            if (auto* earlier = std::any_cast<Value>(&to)) {
                *earlier = *static_cast<const Value*>(from);
            } else {
                to = *static_cast<const Value*>(from);
            }
        };
        const auto restore = [](const std::any& from, void* to) {
            *static_cast<Value*>(to) = std::any_cast<const Value&>(from);
        };
        entries_.push_back({value, save, restore});
        return *value;
    }

    void save(Snapshot& snapshot) const {
        snapshot.resize(entries_.size());
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            entries_[i].save(entries_[i].value.get(), snapshot[i]);
        }
    }

    /// The snapshot must come from a list of the same types.
    void restore(const Snapshot& snapshot) {
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            entries_[i].restore(snapshot.at(i), entries_[i].value.get());
        }
    }

private:
    struct Entry {
        std::shared_ptr<void> value;
        void (*save)(const void* from, std::any& to);
        void (*restore)(const std::any& from, void* to);
    };
    std::vector<Entry> entries_;
};

} // namespace signalfire

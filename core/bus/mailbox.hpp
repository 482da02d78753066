// Mailbox: an array of the events of one type that wait in the bus's queue.
#pragma once

#include "core/bus/any_value.hpp"

#include <vector>

namespace signalfire {

class Mailbox {
public:
    explicit Mailbox(const Mould* mould) : mould_(mould) {}
    Mailbox(const Mailbox&) = delete;
    Mailbox& operator=(const Mailbox&) = delete;
    ~Mailbox() { clear(); }

    template <typename Event>
    void add(const Event& event) {
        if (size_ == capacity_) {
            grow();
        }
        ::new (bytes_.data() + size_ * sizeof(Event)) Event(event);
        ++size_;
    }

    std::size_t size() const { return size_; }
    const void* at(std::size_t index) const { return bytes_.data() + index * mould_->size; }

    void clear() {
        if (size_ > 0 && mould_->needs_destroying) {
            destroy_all();
        }
        size_ = 0;
    }

private:
    void grow();
    void destroy_all();

    const Mould* mould_;
    std::vector<std::byte> bytes_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

} // namespace signalfire

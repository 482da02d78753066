#include "core/bus/mailbox.hpp"

namespace signalfire {

void Mailbox::grow() {
    const std::size_t capacity = 2 * capacity_ + 16;
    std::vector<std::byte> bytes(capacity * mould_->size);
    for (std::size_t i = 0; i < size_; ++i) {
        mould_->copy(bytes.data() + i * mould_->size, at(i));
    }
    destroy_all();
    bytes_.swap(bytes);
    capacity_ = capacity;
}

void Mailbox::destroy_all() {
    for (std::size_t i = 0; i < size_; ++i) {
        mould_->destroy(bytes_.data() + i * mould_->size);
    }
}

} // namespace signalfire

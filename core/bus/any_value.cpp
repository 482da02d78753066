#include "core/bus/any_value.hpp"

#include <utility>

namespace signalfire {

// Delegating means that the destructor frees the memory if the copy throws.
AnyValue::AnyValue(const Mould& mould, const void* value) : AnyValue() {
    value_ = ::operator new(mould.size);
    mould.copy(value_, value);
    mould_ = &mould;
}

AnyValue::AnyValue(const AnyValue& other) : AnyValue() {
    *this = other;
}

AnyValue::AnyValue(AnyValue&& other) noexcept
    : mould_(std::exchange(other.mould_, nullptr)), value_(std::exchange(other.value_, nullptr)) {}

AnyValue& AnyValue::operator=(const AnyValue& other) {
    if (this == &other) {
        return *this;
    }
    if (mould_ != nullptr && mould_ == other.mould_) {
        mould_->assign(value_, other.value_);
    } else {
        *this = other.mould_ == nullptr ? AnyValue() : AnyValue(*other.mould_, other.value_);
    }
    return *this;
}

AnyValue& AnyValue::operator=(AnyValue&& other) noexcept {
    std::swap(mould_, other.mould_);
    std::swap(value_, other.value_);
    return *this;
}

AnyValue::~AnyValue() {
    if (mould_ != nullptr) {
        mould_->destroy(value_);
    }
    ::operator delete(value_);
}

} // namespace signalfire

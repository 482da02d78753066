// AnyValue: a copy of a value of any type. It does the job of std::any, std::function and std::make_shared for the bus,
// because each use of those compiles dozens of functions, and a module would make hundreds of uses.
#pragma once

#include <cstddef>
#include <new>
#include <type_traits>

namespace signalfire {

/// How to copy and destroy values of one type. Its address is the type's identity.
struct Mould {
    std::size_t size;
    void (*copy)(void* to, const void* from);   ///< Into raw memory.
    void (*assign)(void* to, const void* from); ///< Reuses the memory of the vectors and strings in `to`.
    void (*destroy)(void* value);
    bool needs_destroying;
};

template <typename T>
struct MouldOf {
    static_assert(alignof(T) <= __STDCPP_DEFAULT_NEW_ALIGNMENT__);

    static void copy(void* to, const void* from) { ::new (to) T(*static_cast<const T*>(from)); }
    static void destroy(void* value) { static_cast<T*>(value)->~T(); }
    static void assign(void* to, const void* from) {
        if constexpr (std::is_copy_assignable_v<T>) {
            *static_cast<T*>(to) = *static_cast<const T*>(from);
        } else {
            destroy(to);
            copy(to, from);
        }
    }

    static constexpr Mould mould{sizeof(T), copy, assign, destroy, !std::is_trivially_destructible_v<T>};
};

/// The value stays where it is when the AnyValue is moved, or assigned another of its type.
class AnyValue {
public:
    AnyValue() = default;
    AnyValue(const Mould& mould, const void* value);
    AnyValue(const AnyValue& other);
    AnyValue(AnyValue&& other) noexcept;
    AnyValue& operator=(const AnyValue& other);
    AnyValue& operator=(AnyValue&& other) noexcept;
    ~AnyValue();

    void* get() const { return value_; }
    const Mould* mould() const { return mould_; }

private:
    const Mould* mould_ = nullptr;
    void* value_ = nullptr;
};

} // namespace signalfire

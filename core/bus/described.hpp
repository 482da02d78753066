// Walking a described struct, and the compile-time check that its description is there and complete.
#pragma once

#include <boost/describe.hpp>
#include <boost/mp11/list.hpp>
#include <boost/pfr/tuple_size.hpp>

#include <string_view>

namespace signalfire {

template <typename Struct>
constexpr bool check_description() {
    if constexpr (boost::describe::has_describe_members<Struct>::value) {
        using Members = boost::describe::describe_members<Struct, boost::describe::mod_public>;
        static_assert(boost::mp11::mp_size<Members>::value == boost::pfr::tuple_size_v<Struct>,
                      "a member of this struct is missing from its BOOST_DESCRIBE_STRUCT");
        return true;
    } else {
        static_assert(sizeof(Struct) == 0, "describe this struct: BOOST_DESCRIBE_STRUCT(Type, (), (member, ...))");
        return false;
    }
}

/// Calls `visit(name, member)` for each member of a described struct.
template <typename Struct, typename Visit>
void for_each_member(Struct& object, [[maybe_unused]] Visit visit) {
    using Plain = std::remove_const_t<Struct>;
    if constexpr (check_description<Plain>()) {
        [&]<template <typename...> class List, typename... Member>(List<Member...>) {
            (visit(std::string_view(Member::name), object.*Member::pointer), ...);
        }(boost::describe::describe_members<Plain, boost::describe::mod_public>{});
    }
}

} // namespace signalfire

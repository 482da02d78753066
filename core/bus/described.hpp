// The compile-time check that a struct's description is there and complete.
#pragma once

#include <boost/describe.hpp>
#include <boost/mp11/list.hpp>
#include <boost/pfr/tuple_size.hpp>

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

} // namespace signalfire

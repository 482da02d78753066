// The events of combo that other modules and tests may hear.
#pragma once

#include "core/bus/event.hpp"

namespace signalfire {

/// A kill has followed another in time.
struct ComboGrew {
    int kills = 0;
};
BOOST_DESCRIBE_STRUCT(ComboGrew, (), (kills))

} // namespace signalfire

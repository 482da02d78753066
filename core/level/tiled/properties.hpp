// The custom properties and the kind of a map, tile or object.
#pragma once

#include "core/level/tiled/document.hpp"

namespace signalfire::tiled {

/// Adds `owner`'s properties, over any of the same name. The members of a class are named "property.member".
void read_properties(const Element& owner, Properties& properties);

/// `type`, which Tiled 1.9 calls `class`.
std::string_view kind_of(const Element& element);

} // namespace signalfire::tiled

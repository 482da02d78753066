// Small maps for the tests of the level readers.
#pragma once

#include "core/level/level.hpp"
#include "tests/support/scratch.hpp"

namespace signalfire {

inline const std::string a_player = R"(<objectgroup><object type="player" x="8" y="16"/></objectgroup>)";
inline const std::string small = R"(width="3" height="2" tilewidth="16" tileheight="16")";

/// A file of tests/core/level/maps.
std::filesystem::path fixture(std::string_view name);

/// A map whose `body` starts on line 2.
std::string tmx(const std::string& body, const std::string& attributes = small);

/// A tile layer of 3 x 2 cells.
std::string csv_layer(const std::string& name, const std::string& cells, const std::string& attributes = {});

/// A JSON map of 3 x 2 cells whose `layers` start on line 2.
std::string tmj(const std::string& layers);

/// Loads `text` as a file named "map.tmx" that has the fixtures' tilesets, images and template beside it.
Level load_text(const std::string& text);

/// The message with which load_text() refuses, or "accepted".
std::string refusal_of(const std::string& text);

/// The one object, besides the player, in a map that holds `object`.
Placement load_object(const std::string& object, const std::string& tilesets = {});

std::string repeated(std::string_view text, std::size_t times);

} // namespace signalfire

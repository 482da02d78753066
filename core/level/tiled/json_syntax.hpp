// Tiled's JSON formats, translated into the elements and attributes of its XML formats.
#pragma once

#include "core/level/tiled/document.hpp"

namespace signalfire::tiled {

/// Fills the document's tree. The root is a `tag`, unless the file says that it is something else.
void parse_json(Document& document, std::string_view text, const char* tag);

/// Where an element starts in its file, whichever the syntax.
std::ptrdiff_t offset_of(pugi::xml_node element);

bool is_utf8(std::string_view text);

} // namespace signalfire::tiled

core_sources = files(
  'audio/catalogue.cpp',
  'audio/mixer.cpp',
  'audio/sound_file.cpp',
  'audio/voices.cpp',
  'draw/image.cpp',
  'level/catalog.cpp',
  'level/level_json.cpp',
  'level/limits.cpp',
  'level/lint.cpp',
  'level/sketch.cpp',
  'level/tiled.cpp',
  'level/tiled/cells.cpp',
  'level/tiled/decoration_reader.cpp',
  'level/tiled/document.cpp',
  'level/tiled/json_syntax.cpp',
  'level/tiled/layers.cpp',
  'level/tiled/objects.cpp',
  'level/tiled/properties.cpp',
  'level/tiled/stamps.cpp',
  'level/tiled/tilesets.cpp',
  'text/files.cpp',
  'text/json.cpp',
  'text/messages.cpp',
  'trace/archive.cpp',
  'trace/bytes.cpp',
  'trace/lines.cpp',
  'trace/trace_file.cpp',
  'world/geometry.cpp',
)

core_dependencies = [boost, fmt, pugixml, simdjson, sndfile, spdlog, stb, threads, toml, zlib, zstd]

# All of core that needs no SFML.
core = declare_dependency(
  link_with: static_library('core', core_sources, include_directories: root, dependencies: core_dependencies),
  include_directories: root,
  dependencies: core_dependencies,
)

core_sources = files(
  'audio/catalogue.cpp',
  'audio/mixer.cpp',
  'audio/sound_file.cpp',
  'audio/voices.cpp',
  'draw/image.cpp',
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

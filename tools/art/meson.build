art_sources = files('grid.cpp', 'main.cpp', 'noise.cpp', 'palette.cpp', 'picture.cpp', 'sheet.cpp')
art_sources += files(
  'actors/borer.cpp',
  'actors/bosses.cpp',
  'actors/effects.cpp',
  'actors/enemies.cpp',
  'actors/figure.cpp',
  'actors/furnace.cpp',
  'actors/metal.cpp',
  'actors/player.cpp',
  'actors/props.cpp',
  'actors/siege_walker.cpp',
)
art_sources += files('editor/markers.cpp', 'editor/objects.cpp')
art_sources += files('interface/font.cpp', 'interface/icons.cpp', 'interface/logo.cpp', 'interface/program_icon.cpp')
art_sources += files(
  'world/backdrops.cpp',
  'world/brush.cpp',
  'world/decorations.cpp',
  'world/flame.cpp',
  'world/ground.cpp',
  'world/materials.cpp',
  'world/mine_backdrop.cpp',
  'world/mine_decorations.cpp',
  'world/nature.cpp',
  'world/outpost_backdrop.cpp',
  'world/outpost_decorations.cpp',
  'world/refinery_backdrop.cpp',
  'world/refinery_decorations.cpp',
  'world/themes.cpp',
  'world/tileset.cpp',
)

executable(
  'make-art',
  art_sources,
  include_directories: root,
  cpp_args: '-DART_SOURCE_DIR="@0@"'.format(meson.current_source_dir()),
  dependencies: stb,
  build_by_default: false,
)

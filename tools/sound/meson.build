executable(
  'make-sound',
  files('arrange.cpp', 'effects.cpp', 'main.cpp', 'notation.cpp', 'sheets.cpp', 'signal.cpp', 'synth.cpp'),
  include_directories: root,
  cpp_args: '-DSIGNALFIRE_SOUND_SOURCES="@0@"'.format(meson.current_source_dir()),
  dependencies: [boost, sndfile, toml],
  build_by_default: false,
)

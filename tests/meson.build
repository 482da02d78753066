doctest = dependency('doctest', include_type: 'system')

# Test code is compiled without optimisation, which halves the build. What it tests is optimised.
quick_to_compile = ['optimization=0']

support = declare_dependency(
  link_whole: static_library(
    'support',
    'support/main.cpp',
    'support/program.cpp',
    'support/room.cpp',
    'support/scratch.cpp',
    dependencies: [game, doctest],
  ),
  dependencies: [game, doctest],
)

# One program a suite.
suites = {
  'audio': files(
    'core/audio/listening.cpp',
    'core/audio/mixer_test.cpp',
    'core/audio/sound_file_test.cpp',
  ),
  'level': files(
    'core/level/decoration_test.cpp',
    'core/level/level_json_test.cpp',
    'core/level/limits_test.cpp',
    'core/level/lint_test.cpp',
    'core/level/maps.cpp',
    'core/level/refusals_test.cpp',
    'core/level/tiled_test.cpp',
  ),
  'stages': files(
    'stages/stages_test.cpp',
    'stages/survey.cpp',
  ),
  'look': files(
    'modules/decoration_test.cpp',
    'modules/scenery_test.cpp',
  ),
  'trace': files(
    'core/trace/lines_test.cpp',
    'core/trace/trace_file_test.cpp',
  ),
  'world': files(
    'core/world/geometry_test.cpp',
  ),
}

foreach name, sources : suites
  program = executable(name + '-tests', sources, dependencies: support, override_options: quick_to_compile)
  test(name, program, timeout: 300, depends: programs)
endforeach

# Built on request, by fuzz/run.
foreach name : ['level']
  executable(
    name + '-fuzz',
    'fuzz' / name + '_fuzz.cpp',
    'support/scratch.cpp',
    dependencies: core,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endforeach

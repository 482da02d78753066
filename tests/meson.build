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
  'allocation': files('knocks/allocation_test.cpp'),
  'bosses': files(
    'config/difficulty_test.cpp',
    'modules/bosses/bosses_test.cpp',
    'modules/bosses/duel.cpp',
    'modules/bosses/fairness_test.cpp',
    'modules/endless/endless_test.cpp',
    'modules/flashing_test.cpp',
  ),
  'audio': files(
    'core/audio/listening.cpp',
    'core/audio/mixer_test.cpp',
    'core/audio/sound_file_test.cpp',
  ),
  'bus': files(
    'core/bus/bus_test.cpp',
    'core/bus/rules_test.cpp',
    'core/config/config_test.cpp',
    'core/draw/draw_test.cpp',
  ),
  'end-to-end': files(
    'end_to_end/command_line_test.cpp',
    'end_to_end/hardship_test.cpp',
    'end_to_end/window_test.cpp',
  ),
  'fight': files(
    'modules/bullets/bullets_test.cpp',
    'modules/camera/camera_test.cpp',
    'modules/effects/effects_test.cpp',
    'modules/enemies/enemies_test.cpp',
    'modules/gameover/gameover_test.cpp',
    'modules/hud/hud_test.cpp',
    'modules/player/life_test.cpp',
    'modules/player/motion_test.cpp',
    'modules/props/props_test.cpp',
  ),
  'kit': files(
    'core/app/reloader_test.cpp',
    'core/app/wiring_test.cpp',
    'core/audio/listening.cpp',
    'modules/inspector/inspector_test.cpp',
    'modules/notices/notices_test.cpp',
  ),
  'knocks': files(
    'knocks/extremes_test.cpp',
    'knocks/soak_test.cpp',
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
  'replay': files(
    'core/replay/replay_test.cpp',
    'core/replay/rewind_test.cpp',
    'core/solver/solver_test.cpp',
    'end_to_end/replay_test.cpp',
  ),
  'stages': files(
    'stages/reach.cpp',
    'stages/stages_test.cpp',
  ),
  'look': files(
    'modules/decoration_test.cpp',
    'modules/scenery_test.cpp',
    'modules/terrain_test.cpp',
  ),
  'menus': files(
    'core/audio/listening.cpp',
    'core/save/profile_test.cpp',
    'end_to_end/menus_test.cpp',
    'modules/audio/audio_test.cpp',
    'modules/controls/controls_test.cpp',
    'modules/demo/demo_test.cpp',
    'modules/menu/campaign_test.cpp',
    'modules/menu/menu_test.cpp',
    'support/seat.cpp',
  ),
  'trace': files(
    'core/trace/laws_test.cpp',
    'core/trace/lines_test.cpp',
    'core/trace/trace_file_test.cpp',
    'tools/trace/files_test.cpp',
    'tools/trace/questions_test.cpp',
    'tools/trace/samples.cpp',
    'tools/trace/story.cpp',
    'tools/trace/writer_test.cpp',
  ),
  'world': files(
    'core/world/geometry_test.cpp',
    'core/world/movement_test.cpp',
  ),
}

foreach name, sources : suites
  program = executable(name + '-tests', sources, dependencies: support, override_options: quick_to_compile)
  test(name, program, timeout: 300, depends: programs)
endforeach

subdir('conformance')

# These need chromium and duckdb on the PATH, so tools/test leaves them out.
peer_sources = files('tools/trace/peers_test.cpp', 'tools/trace/samples.cpp', 'tools/trace/story.cpp')
peers = executable('peers-tests', peer_sources, dependencies: support, override_options: quick_to_compile)
test('peers', peers, suite: 'peers', timeout: 300, depends: programs)

# Built on request, where Google Benchmark is installed.
google_benchmark = dependency('benchmark', include_type: 'system', required: false, disabler: true)
executable(
  'benchmarks',
  'benchmarks/bus_bench.cpp',
  'benchmarks/frames_bench.cpp',
  'benchmarks/game_bench.cpp',
  'benchmarks/main.cpp',
  'benchmarks/particles_bench.cpp',
  'benchmarks/replay_bench.cpp',
  'benchmarks/writer_bench.cpp',
  'support/scratch.cpp',
  dependencies: [game, platform, google_benchmark, dependency('entt', include_type: 'system', required: false)],
  build_by_default: false,
)
shared_module('frame-meter', 'benchmarks/frame_meter.cpp', build_by_default: false)

# Built on request, by fuzz/run.
fuzzing = static_library(
  'fuzzing',
  'fuzz/driver.cpp',
  'fuzz/games.cpp',
  'fuzz/mutator.cpp',
  'support/scratch.cpp',
  dependencies: game,
  build_by_default: false,
)
more_to_fuzz = {'trace': [analysis_sources, 'tools/trace/story.cpp']}
foreach name : ['config', 'level', 'replay', 'save', 'script', 'trace']
  executable(
    name + '-fuzz',
    'fuzz' / name + '_fuzz.cpp',
    more_to_fuzz.get(name, []),
    dependencies: game,
    link_whole: fuzzing,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endforeach

# The whole game, short of a window. Tests and benchmarks link this.
game = declare_dependency(
  link_with: static_library(
    'game',
    'check.cpp',
    'reloader.cpp',
    'requests.cpp',
    'session.cpp',
    'setup.cpp',
    'solve.cpp',
    'stop_signals.cpp',
    'tracing.cpp',
    'wiring.cpp',
    dependencies: modules,
  ),
  dependencies: modules,
)

app_sources = files(
  'command_line.cpp',
  'main.cpp',
  'play.cpp',
  'replay.cpp',
  'screen.cpp',
)

# This program finds a game folder of its own beside it: links to the game's files, laid over the examples'.
game_with_examples = custom_target(
  output: 'share',
  command: [
    'sh',
    '-ec',
    'rm -rf "$1"; mkdir -p "$1/signalfire"; for from in "$0/docs/examples" "$0"; do cp -rsf "$from/config" "$from/resources" "$1/signalfire"; done',
    meson.project_source_root(),
    '@OUTPUT@',
  ],
  build_always_stale: true,
)

program = executable(
  'conformance-tests',
  'checks.cpp',
  'conformance_test.cpp',
  'playthrough.cpp',
  game_with_examples,
  dependencies: [with_examples, support],
  override_options: quick_to_compile,
)
test('conformance', program, timeout: 600)

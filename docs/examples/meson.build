# The examples are built into the conformance tests, as if they were registered, and not into the game.
examples = {
  'achievements': 'presentation',
  'amulet': 'gameplay',
  'combo': 'gameplay',
  'hopper': 'gameplay',
  'nova': 'gameplay',
  'slow_motion': 'presentation',
  'starter': 'gameplay',
}

module_sources = []
example_tests = []
foreach name, kind : examples
  # A copy in modules/ takes the example's place.
  if name not in registered
    subdir('modules' / name)
    example_tests += files('tests/modules' / name + '_test.cpp')
    declarations += declaration.format(name)
    entries += entry.format(name, kind)
  endif
endforeach

example_registry = configure_file(
  input: '../../modules/registry.cpp.in',
  output: 'registry.cpp',
  configuration: {'DECLARATIONS': '\n'.join(declarations), 'ENTRIES': '\n        '.join(entries)},
)

with_examples = declare_dependency(
  sources: [module_sources, example_tests, example_registry],
  include_directories: '.',
)

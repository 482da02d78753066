project(
  'signalfire',
  'cpp',
  version: '0.1.0',
  meson_version: '>=1.0',
  default_options: ['cpp_std=c++20', 'buildtype=plain', 'optimization=2', 'warning_level=3', 'b_staticpic=false'],
)

add_project_arguments('-Wshadow', language: 'cpp')

boost = dependency('boost', version: '>=1.81', include_type: 'system')
cli11 = dependency('CLI11', include_type: 'system')
fmt = dependency('fmt', include_type: 'system')
pugixml = dependency('pugixml', include_type: 'system')
simdjson = dependency('simdjson', include_type: 'system')
sndfile = dependency('sndfile', include_type: 'system')
spdlog = dependency('spdlog', include_type: 'system')
stb = dependency('stb', include_type: 'system')
threads = dependency('threads')
toml = dependency('tomlplusplus', include_type: 'system')
zlib = dependency('zlib', include_type: 'system')
zstd = dependency('libzstd', include_type: 'system')

root = include_directories('.')

# The programs look for config/ and resources/ in share/signalfire, whether they are built or installed.
run_command('mkdir', '-p', meson.project_build_root() / 'share', check: true)
run_command('ln', '-sfn', meson.project_source_root(), meson.project_build_root() / 'share/signalfire', check: true)

subdir('core')
subdir('modules')
subdir('core/app')
subdir('tools/trace')

programs = [
  executable('signalfire', app_sources, dependencies: [game, platform, cli11], install: true),
  executable('signalfire-trace', analysis_main, analysis_sources, dependencies: [game, cli11], install: true),
]

subdir('resources')
subdir('tools/art')
subdir('tools/sound')

if get_option('tests')
  subdir('docs/examples')
  subdir('tests')
endif

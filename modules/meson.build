# One line a module. Its folder has a meson.build that lists its files, and defines signalfire::NAME::wire(Module&).
registered = {
  'audio': 'presentation',
  'bosses': 'gameplay',
  'bullets': 'gameplay',
  'camera': 'presentation',
  'controls': 'presentation',
  'decoration': 'presentation',
  'demo': 'presentation',
  'effects': 'presentation',
  'endless': 'gameplay',
  'enemies': 'gameplay',
  'gameover': 'presentation',
  'hud': 'presentation',
  'inspector': 'presentation',
  'menu': 'presentation',
  'mission': 'gameplay',
  'notices': 'presentation',
  'player': 'gameplay',
  'props': 'gameplay',
  'scenery': 'presentation',
  'tally': 'presentation',
  'terrain': 'gameplay',
  'weapons': 'gameplay',
}

declaration = 'namespace @0@ { void wire(Module& m); }'
entry = '{"@0@", ModuleKind::@1@, @0@::wire},'

module_sources = []
declarations = []
entries = []
foreach name, kind : registered
  subdir(name)
  declarations += declaration.format(name)
  entries += entry.format(name, kind)
endforeach

module_sources += configure_file(
  input: 'registry.cpp.in',
  output: 'registry.cpp',
  configuration: {'DECLARATIONS': '\n'.join(declarations), 'ENTRIES': '\n        '.join(entries)},
)

modules = declare_dependency(
  link_with: static_library('modules', module_sources, dependencies: core),
  dependencies: core,
)

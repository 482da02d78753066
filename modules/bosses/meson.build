module_sources += files(
  'arena.cpp',
  'attacks.cpp',
  'borer.cpp',
  'bosses.cpp',
  'fight.cpp',
  'furnace.cpp',
  'look.cpp',
  'siege_walker.cpp',
  'tunnel.cpp',
  'wounds.cpp',
)

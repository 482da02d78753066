module_sources += files('aim.cpp', 'life.cpp', 'look.cpp', 'motion.cpp', 'player.cpp')

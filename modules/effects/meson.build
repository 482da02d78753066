module_sources += files('debris.cpp', 'effects.cpp', 'flourishes.cpp', 'puffs.cpp')

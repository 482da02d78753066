module_sources += files('indoors.cpp', 'look.cpp', 'spikes.cpp', 'terrain.cpp')

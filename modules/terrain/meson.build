module_sources += files('look.cpp', 'spikes.cpp', 'terrain.cpp')

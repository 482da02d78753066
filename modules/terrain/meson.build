module_sources += files('terrain.cpp')

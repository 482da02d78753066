module_sources += files('amulet.cpp')

module_sources += files('nova.cpp')

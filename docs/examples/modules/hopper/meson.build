module_sources += files('hopper.cpp')

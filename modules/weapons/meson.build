module_sources += files('weapons.cpp')

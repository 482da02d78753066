module_sources += files('backdrop.cpp', 'openings.cpp', 'scenery.cpp')

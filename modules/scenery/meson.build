module_sources += files('backdrop.cpp', 'motes.cpp', 'openings.cpp', 'scenery.cpp')

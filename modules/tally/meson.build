module_sources += files('tally.cpp')

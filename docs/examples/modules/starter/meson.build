module_sources += files('starter.cpp')

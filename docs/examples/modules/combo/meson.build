module_sources += files('combo.cpp')

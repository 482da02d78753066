module_sources += files('inspector.cpp')

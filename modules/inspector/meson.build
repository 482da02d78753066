module_sources += files('inspector.cpp', 'notices.cpp')

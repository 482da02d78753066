module_sources += files('notices.cpp')

module_sources += files('achievements.cpp')

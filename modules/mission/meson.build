module_sources += files('mission.cpp')

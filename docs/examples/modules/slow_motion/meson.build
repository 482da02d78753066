module_sources += files('slow_motion.cpp')

module_sources += files('display.cpp', 'endless.cpp', 'waves.cpp')

module_sources += files('demo.cpp', 'reel.cpp')

module_sources += files('circles.cpp', 'epitaph.cpp', 'gameover.cpp', 'results.cpp')

module_sources += files('blasts.cpp', 'bullets.cpp', 'flight.cpp')

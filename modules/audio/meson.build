module_sources += files('audio.cpp', 'sounds.cpp')

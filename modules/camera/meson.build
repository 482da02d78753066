module_sources += files('camera.cpp', 'follow.cpp')

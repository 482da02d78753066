module_sources += files('controls.cpp', 'gestures.cpp', 'rewinding.cpp', 'scheme.cpp')

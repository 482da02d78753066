module_sources += files('bindings.cpp', 'controls.cpp', 'gestures.cpp', 'rewinding.cpp')

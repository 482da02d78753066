module_sources += files('decoration.cpp', 'layers.cpp')

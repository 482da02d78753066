module_sources += files('boss_bar.cpp', 'hitboxes.cpp', 'hud.cpp', 'messages.cpp', 'objective.cpp', 'status.cpp')

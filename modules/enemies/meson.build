module_sources += files('bomber.cpp', 'drone.cpp', 'enemies.cpp', 'enemy.cpp', 'look.cpp', 'soldier.cpp', 'splitter.cpp')

module_sources += files('doors.cpp', 'drums.cpp', 'lifts.cpp', 'pickups.cpp', 'props.cpp', 'zones.cpp')

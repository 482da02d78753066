platform_dependencies = [core]
foreach name : ['gl', 'sfml-audio', 'sfml-graphics', 'sfml-window', 'x11', 'xrandr']
  platform_dependencies += dependency(name, include_type: 'system')
endforeach

platform = declare_dependency(
  link_with: static_library(
    'platform',
    'devices.cpp',
    'display.cpp',
    'renderer.cpp',
    'speakers.cpp',
    'window.cpp',
    dependencies: platform_dependencies,
  ),
  dependencies: platform_dependencies,
)

module_sources += files(
  'campaign.cpp',
  'flow.cpp',
  'menu.cpp',
  'options.cpp',
  'pages.cpp',
  'pictures.cpp',
  'record_screens.cpp',
  'records.cpp',
  'screens.cpp',
  'widgets.cpp',
)

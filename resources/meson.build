# What `meson install` puts beside the programs. They find it from their own place, so the prefix may be moved.
install_subdir('../config', install_dir: 'share/signalfire')
install_subdir(
  '../resources',
  install_dir: 'share/signalfire',
  exclude_directories: ['desktop'],
  exclude_files: ['meson.build'],
)

install_data('desktop/signalfire.desktop', install_dir: 'share/applications')
foreach side : [64, 256]
  install_data(
    f'icon/signalfire-@side@.png',
    install_dir: f'share/icons/hicolor/@side@x@side@/apps',
    rename: 'signalfire.png',
  )
endforeach
install_man('../docs/man/signalfire.6', '../docs/man/signalfire-trace.1')

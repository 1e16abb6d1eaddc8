# What a freedesktop.org system needs beside the programs.
set(data ${CMAKE_INSTALL_DATADIR})

install(FILES linux/surefoot.desktop DESTINATION ${data}/applications)
install(FILES linux/mime.xml DESTINATION ${data}/mime/packages RENAME surefoot.xml)
configure_file(linux/metainfo.xml.in ${app_id}.metainfo.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${app_id}.metainfo.xml DESTINATION ${data}/metainfo)

install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/surefoot.svg
    DESTINATION ${data}/icons/hicolor/scalable/apps)
foreach(side 48 128 256)
    install(FILES icons/surefoot-${side}.png
        DESTINATION ${data}/icons/hicolor/${side}x${side}/apps RENAME surefoot.png)
endforeach()

foreach(program surefoot surefoot-cli)
    configure_file(linux/${program}.6.in ${program}.6 @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    install(FILES linux/completion.bash
        DESTINATION ${data}/bash-completion/completions RENAME ${program})
endforeach()

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/surefoot RENAME copyright)

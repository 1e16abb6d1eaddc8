# macOS has no Qt of its own, so the bundle carries it.
set_target_properties(surefoot PROPERTIES
    MACOSX_BUNDLE_BUNDLE_NAME Surefoot
    MACOSX_BUNDLE_GUI_IDENTIFIER ${app_id}
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_SOURCE_DIR}/macos/Info.plist.in
    MACOSX_BUNDLE_ICON_FILE surefoot.icns)
set(game surefoot.app)
set(qt_prefix ${game}/Contents)
install(FILES icons/surefoot.icns DESTINATION ${qt_prefix}/Resources)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Surefoot)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)

# Qt's tools leave these out, or merge them under another name.
install(DIRECTORY ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/
    DESTINATION ${qt_prefix}/translations FILES_MATCHING PATTERN qtbase_*.qm)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION .)

set(deploy ${CMAKE_CURRENT_BINARY_DIR}/deploy-$<CONFIG>.cmake)
file(GENERATE OUTPUT ${deploy} CONTENT "include(\"${QT_DEPLOY_SUPPORT}\")
qt_deploy_runtime_dependencies(EXECUTABLE \"${game}\"
    ADDITIONAL_MODULES \"${qt_prefix}/lib/surefoot/surefoot-sound.so\" GENERATE_QT_CONF)\n")
install(SCRIPT ${deploy})

# Windows and macOS have no Qt of their own, so their packages carry it.
if(WIN32)
    enable_language(RC)
    configure_file(surefoot.rc.in surefoot.rc @ONLY)
    target_sources(surefoot PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/surefoot.rc)
    include(InstallRequiredSystemLibraries)
    set(game ${CMAKE_INSTALL_BINDIR}/surefoot.exe)
    set(qt_prefix .)

    set(CPACK_GENERATOR NSIS ZIP)
    set(CPACK_PACKAGE_INSTALL_DIRECTORY Surefoot)
    set(CPACK_PACKAGE_EXECUTABLES surefoot Surefoot)
    set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_SOURCE_DIR}/icons/surefoot.ico)
    set(CPACK_NSIS_INSTALLED_ICON_NAME "bin\\surefoot.exe")
    set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
    set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
else()
    set_target_properties(surefoot PROPERTIES
        MACOSX_BUNDLE_BUNDLE_NAME Surefoot
        MACOSX_BUNDLE_GUI_IDENTIFIER ${app_id}
        MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
        MACOSX_BUNDLE_ICON_FILE surefoot.icns)
    set(game surefoot.app)
    set(qt_prefix ${game}/Contents)
    install(FILES icons/surefoot.icns DESTINATION ${qt_prefix}/Resources)

    set(CPACK_GENERATOR DragNDrop)
    set(CPACK_DMG_VOLUME_NAME Surefoot)
    set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
endif()

# Qt's tools leave these out, or merge them under another name.
install(DIRECTORY ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/
    DESTINATION ${qt_prefix}/translations FILES_MATCHING PATTERN qtbase_*.qm)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION .)

set(deploy ${CMAKE_CURRENT_BINARY_DIR}/deploy-$<CONFIG>.cmake)
file(GENERATE OUTPUT ${deploy} CONTENT "include(\"${QT_DEPLOY_SUPPORT}\")
qt_deploy_runtime_dependencies(EXECUTABLE \"${game}\" GENERATE_QT_CONF)\n")
install(SCRIPT ${deploy})

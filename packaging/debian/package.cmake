set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Every board is proved solvable by logic from the tile where you start. Ask,
and Surefoot explains the next step or shows the exact odds. After a game it
shows where you went wrong.

Two smaller games come with it, Blocks and Candy, and surefoot-cli, which
makes, analyses and converts boards and replays.")

# dpkg-shlibdeps finds what is linked, and with it the X11 plugin in libqt6gui6 and the SVG plugins
# in libqt6svg6. The rest of what Qt loads at run time has to be named.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, hicolor-icon-theme")
# Chinese, Japanese and Korean; Arabic.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, fonts-noto-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS bash-completion)

configure_file(debian/changelog.in changelog @ONLY)
set(CPACK_SUREFOOT_CHANGELOG ${CMAKE_CURRENT_BINARY_DIR}/changelog)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/policy.cmake)

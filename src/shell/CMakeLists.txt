add_library(surefoot_shell STATIC
    board_opener.cpp
    choice_menu.cpp
    help_dialog.cpp
    launch.cpp
    main_window.cpp
    mines_controls.cpp
    mines_notices.cpp
    mines_page.cpp
    names.cpp
    palettes.cpp
    review_bar.cpp
    settings.cpp
    settings_dialog.cpp
    widgets/banner.cpp
    widgets/buttons.cpp
    widgets/lcd.cpp
    widgets/level_box.cpp
    widgets/pause_cover.cpp
    widgets/style.cpp
    widgets/timeline.cpp
    widgets/well.cpp)
set_target_properties(surefoot_shell PROPERTIES
    AUTOMOC ON AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)
target_link_libraries(surefoot_shell PUBLIC surefoot_mines_view surefoot_mines_formats)

add_executable(surefoot WIN32 main.cpp)
target_link_libraries(surefoot PRIVATE surefoot_shell)
install(TARGETS surefoot)

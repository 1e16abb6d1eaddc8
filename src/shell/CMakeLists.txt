add_library(surefoot_shell STATIC
    appearance.cpp
    arcade/arcade_page.cpp
    arcade/blocks_page.cpp
    arcade/candy_page.cpp
    choice_menu.cpp
    commands.cpp
    game_page.h
    game_shelf.cpp
    guide/about_dialog.cpp
    guide/guide_dialog.cpp
    guide/pictures.cpp
    header.cpp
    keys_tab.cpp
    launch.cpp
    main_window.cpp
    mines/board_opener.cpp
    mines/board_saver.cpp
    mines/mines_controls.cpp
    mines/mines_ledger.cpp
    mines/mines_notices.cpp
    mines/mines_page.cpp
    mines/mines_status.cpp
    names.cpp
    palettes.cpp
    prompts.cpp
    records/achievement_list.cpp
    records/backup_dialogs.cpp
    records/entry_table.cpp
    records/history_tab.cpp
    records/record_names.cpp
    records/records_desk.cpp
    records/records_dialog.cpp
    records/session_end.cpp
    records/statistics_display.cpp
    records/streak_calendar.cpp
    review_bar.cpp
    settings.cpp
    settings_dialog.cpp
    widgets/banner.cpp
    widgets/buttons.cpp
    widgets/figure_row.cpp
    widgets/lcd.cpp
    widgets/level_box.cpp
    widgets/pause_cover.cpp
    widgets/plot.cpp
    widgets/style.cpp
    widgets/timeline.cpp
    widgets/toast.cpp
    widgets/well.cpp
    window_keys.cpp)
set_target_properties(surefoot_shell PROPERTIES AUTOMOC ON)

target_precompile_headers(surefoot_shell PRIVATE <QtWidgets>)

# Not AUTOUIC: with Ninja it takes two builds to notice that a form has changed.
file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/*.ui)
qt_wrap_ui(form_headers ${forms})
add_custom_target(surefoot_forms DEPENDS ${form_headers})
add_dependencies(surefoot_shell surefoot_forms)
target_include_directories(surefoot_shell SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(surefoot_shell 
    PUBLIC surefoot_mines_view surefoot_mines_records surefoot_mines_lessons
    surefoot_blocks_view surefoot_candy_view)

add_executable(surefoot WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(surefoot PRIVATE surefoot_shell)
install(TARGETS surefoot BUNDLE DESTINATION .)

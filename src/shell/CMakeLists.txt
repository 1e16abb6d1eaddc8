add_library(surefoot_shell STATIC
    appearance.cpp
    command_actions.cpp
    dialogs/about_dialog.cpp
    dialogs/guide_dialog.cpp
    dialogs/keys_tab.cpp
    dialogs/settings_dialog.cpp
    door_bar.cpp
    frame.cpp
    game_switcher.cpp
    header.cpp
    launch.cpp
    main_window.cpp
    records/achievement_list.cpp
    records/backup_dialogs.cpp
    records/entry_table.cpp
    records/history_tab.cpp
    records/progress_tab.cpp
    records/records_page.cpp
    records/records_view.cpp
    records/session_end.cpp
    records/statistics_display.cpp
    records/store_notices.cpp
    records/streak_calendar.cpp
    review_bar.cpp
    settings_store.cpp
    window_commands.cpp
    window_geometry.cpp
    window_keys.cpp)
set_target_properties(surefoot_shell PROPERTIES AUTOMOC ON)
target_link_libraries(surefoot_shell PUBLIC surefoot_page)
surefoot_use_widgets(surefoot_shell)

# Apart from the rest, so that the linker refuses any other mention of a game.
add_library(surefoot_games STATIC games.cpp)
target_link_libraries(surefoot_games PUBLIC surefoot_mines_page surefoot_blocks_page surefoot_candy_page)
surefoot_use_widgets(surefoot_games)

add_executable(surefoot WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(surefoot PRIVATE surefoot_shell surefoot_games)
install(TARGETS surefoot BUNDLE DESTINATION .)

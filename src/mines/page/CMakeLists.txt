add_library(surefoot_mines_page STATIC
    board_opener.cpp
    board_saver.cpp
    lessons_page.cpp
    mines_commands.cpp
    mines_descriptor.cpp
    mines_flags.cpp
    mines_guide.cpp
    mines_names.cpp
    mines_notices.cpp
    mines_page.cpp
    mines_records_spec.cpp
    mines_settings.cpp
    mines_settings_tabs.cpp
    mines_status.cpp
    player_records.cpp
    shown_board.cpp)
set_target_properties(surefoot_mines_page PROPERTIES AUTOMOC ON)
target_link_libraries(surefoot_mines_page
    PUBLIC surefoot_page surefoot_mines_view surefoot_mines_records surefoot_mines_lessons)
surefoot_use_widgets(surefoot_mines_page)

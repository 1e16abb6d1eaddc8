add_library(surefoot_mines_page STATIC
    board_opener.cpp
    board_saver.cpp
    comparison.cpp
    guided_game.cpp
    hint_notice.cpp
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
    reading_dialog.cpp
    result_notices.cpp
    review_notices.cpp
    shown_board.cpp
    speed_dialogs.cpp
    speed_notices.cpp
    speed_play.cpp
    train/activity.cpp
    train/drills_activity.cpp
    train/insights_sheet.cpp
    train/lessons_activity.cpp
    train/mistakes_activity.cpp
    train/rush_activity.cpp
    train/train_board.cpp
    train/train_home.cpp
    train/train_page.cpp)
set_target_properties(surefoot_mines_page PROPERTIES AUTOMOC ON)
target_link_libraries(surefoot_mines_page
    PUBLIC surefoot_page surefoot_mines_view surefoot_mines_records surefoot_mines_lessons)
surefoot_use_widgets(surefoot_mines_page)

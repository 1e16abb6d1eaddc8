add_library(surefoot_mines_records STATIC
    daily_rules.cpp
    entries.cpp
    history_study.cpp
    mines_achievements.cpp
    mines_autosaver.cpp
    puzzle_log.cpp
    recording.cpp
    replay_import.cpp
    stored_figures.cpp
    stored_notes.cpp
    training_log.cpp)
set_target_properties(surefoot_mines_records PROPERTIES AUTOMOC ON)
target_link_libraries(surefoot_mines_records
    PUBLIC surefoot_mines_formats surefoot_mines_model surefoot_records)

add_library(surefoot_mines_records STATIC daily_rules.cpp entries.cpp mines_achievements.cpp mines_autosaver.cpp recording.cpp)
target_link_libraries(surefoot_mines_records 
    PUBLIC surefoot_mines_formats surefoot_mines_model surefoot_records)

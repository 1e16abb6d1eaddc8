add_library(surefoot_mines_model STATIC
    coach.cpp game_figures.cpp live_choices.cpp mines_model.cpp pending_dig.cpp
    race_session.cpp review_session.cpp)
set_target_properties(surefoot_mines_model PROPERTIES AUTOMOC ON)
target_link_libraries(surefoot_mines_model PUBLIC surefoot_mines_speed surefoot_mines_training surefoot_runtime)

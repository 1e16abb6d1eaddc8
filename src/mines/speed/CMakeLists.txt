add_library(surefoot_mines_speed STATIC
    board_parts.cpp
    chord_choice.cpp
    chord_sweep.cpp
    fewest_clicks.cpp
    figures.cpp
    game_progress.cpp
    groupings.cpp
    race.cpp
    sweep_order.cpp
    sweep_turns.cpp
    wasted_clicks.cpp
    zini.cpp)
target_link_libraries(surefoot_mines_speed PUBLIC surefoot_mines_coach)

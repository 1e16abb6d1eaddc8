add_library(surefoot_mines_player STATIC
    position_evaluator.cpp
    candidates.cpp
    choices.cpp
    coin_flips.cpp
    endgame.cpp
    guesser.cpp
    layout_draw.cpp layout_list.cpp
    lookahead.cpp
    perfect_play.cpp
    player.cpp
    situation.cpp)
target_link_libraries(surefoot_mines_player PUBLIC surefoot_mines_solver)

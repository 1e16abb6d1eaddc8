add_library(surefoot_mines_rules STATIC
    board_size.cpp controls.cpp game.cpp journal.cpp layout.cpp measures.cpp numbers.cpp replay.cpp
    sketch.cpp)
target_link_libraries(surefoot_mines_rules PUBLIC surefoot_core)

add_library(surefoot_mines_training STATIC
    board_order.cpp
    drill.cpp
    glicko.cpp
    insights.cpp
    layout_changes.cpp
    need.cpp
    training_rules.cpp)
target_link_libraries(surefoot_mines_training PUBLIC surefoot_mines_coach)

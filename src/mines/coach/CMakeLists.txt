add_library(surefoot_mines_coach STATIC
    argument.cpp
    conflict.cpp
    forgiving.cpp
    hint.cpp
    hint_drawing.cpp
    pattern.cpp
    review.cpp)
target_link_libraries(surefoot_mines_coach PUBLIC surefoot_mines_player)

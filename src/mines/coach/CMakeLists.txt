add_library(surefoot_mines_coach STATIC
    argument.cpp
    claim_search.cpp
    conflict.cpp
    deduction.cpp
    group_proof.cpp
    hint.cpp
    idea.cpp
    move_time.cpp
    pattern.cpp
    proved_tiles.cpp
    reasoner.cpp
    redraw.cpp
    review.cpp
    shapes.cpp
    sketch_check.cpp
    study.cpp
    supposition.cpp)
target_link_libraries(surefoot_mines_coach PUBLIC surefoot_mines_player)

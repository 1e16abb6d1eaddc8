add_library(surefoot_mines_solver STATIC
    layout_counter.cpp
    daily.cpp
    deducer.cpp
    diagram.cpp
    estimate.cpp
    generator.cpp
    knowledge.cpp
    odds.cpp
    part.cpp
    pocket.cpp
    proof.cpp
    repair.cpp
    search_budget.cpp
    stalls.cpp
    frontier_counter.cpp
    weigher.cpp
    workable_mines.cpp)
# One unit, so that its inner loops are inlined across files.
set_target_properties(surefoot_mines_solver PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(surefoot_mines_solver PUBLIC surefoot_mines_rules)

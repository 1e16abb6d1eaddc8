add_library(surefoot_mines_solver STATIC
    census.cpp
    daily.cpp
    deducer.cpp
    diagram.cpp
    estimate.cpp
    generator.cpp
    knowledge.cpp
    odds.cpp
    part.cpp
    proof.cpp
    repair.cpp
    survey.cpp)
target_link_libraries(surefoot_mines_solver PUBLIC surefoot_mines_rules)

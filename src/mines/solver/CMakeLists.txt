add_library(surefoot_mines_solver STATIC
    census.cpp
    deducer.cpp
    diagram.cpp
    generator.cpp
    knowledge.cpp
    part.cpp
    proof.cpp
    repair.cpp)
target_link_libraries(surefoot_mines_solver PUBLIC surefoot_mines_rules)

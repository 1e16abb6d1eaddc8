add_library(surefoot_candy_rules STATIC
    bots.cpp chutes.cpp crush.cpp dealer.cpp game.cpp level.cpp level_deals.cpp planner.cpp
    review.cpp tray.cpp)
target_link_libraries(surefoot_candy_rules PUBLIC surefoot_core)

add_library(surefoot_candy_rules STATIC dealer.cpp game.cpp tray.cpp)
target_link_libraries(surefoot_candy_rules PUBLIC surefoot_core)

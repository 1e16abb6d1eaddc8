add_executable(surefoot-levels main.cpp)
target_link_libraries(surefoot-levels PRIVATE surefoot_candy_rules)

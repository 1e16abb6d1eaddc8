add_library(surefoot_fit STATIC least_squares.cpp named_weights.cpp trials.cpp)
target_link_libraries(surefoot_fit PUBLIC surefoot_mines_player)

add_executable(surefoot-fit main.cpp)
target_link_libraries(surefoot-fit PRIVATE surefoot_fit)

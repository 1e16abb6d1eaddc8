add_library(surefoot_fit STATIC
    early_guesses.cpp flags.cpp least_squares.cpp named_weights.cpp trials.cpp)
target_link_libraries(surefoot_fit PUBLIC surefoot_mines_player)

add_executable(surefoot-fit main.cpp)
target_link_libraries(surefoot-fit PRIVATE surefoot_fit)

add_executable(surefoot-book book_main.cpp)
target_link_libraries(surefoot-book PRIVATE surefoot_fit)

add_library(surefoot_mines_puzzle STATIC
    clue_counting.cpp
    fresh_puzzles.cpp
    maker.cpp
    puzzle.cpp
    puzzle_game.cpp
    puzzle_sheet.cpp
    short_steps.cpp
    solving.cpp)
target_link_libraries(surefoot_mines_puzzle PUBLIC surefoot_mines_coach)

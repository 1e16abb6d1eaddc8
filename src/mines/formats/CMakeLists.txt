add_library(surefoot_mines_formats STATIC
    board_file.cpp
    board_text.cpp
    explanations.cpp
    layout_text.cpp
    line_reader.cpp
    position_text.cpp
    size_text.cpp)
target_link_libraries(surefoot_mines_formats PUBLIC surefoot_mines_coach surefoot_runtime)

add_library(surefoot_mines_formats STATIC
    board_text.cpp
    layout_text.cpp
    line_reader.cpp
    size_text.cpp)
target_link_libraries(surefoot_mines_formats PUBLIC surefoot_mines_rules surefoot_runtime)

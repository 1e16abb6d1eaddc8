add_library(surefoot_mines_picture STATIC
    board_area.cpp
    correction.cpp
    edges.cpp
    glyph_shapes.cpp
    lattice.cpp
    picture_reader.cpp
    rule_breaks.cpp
    tile_groups.cpp
    tile_lines.cpp
    tile_sample.cpp)
target_link_libraries(surefoot_mines_picture PUBLIC surefoot_mines_coach)

add_library(surefoot_mines_view STATIC
    annotation_painter.cpp
    annotations.cpp
    board_effects.cpp
    board_frame.cpp
    board_input.cpp
    board_reader.cpp
    board_scene.cpp
    board_sounds.cpp
    board_view.cpp
    countdown.cpp
    fireworks.cpp
    group_painter.cpp
    board_geometry.cpp
    decor_painter.cpp
    hexagon_art.cpp
    minimap.cpp
    mouse_gestures.cpp
    overview.cpp
    pointer_path.cpp
    proof_drawing.cpp
    second_board.cpp
    tile_item.cpp
    tile_look.cpp
    tile_painter.cpp
    tile_sprites.cpp)
set_target_properties(surefoot_mines_view PROPERTIES AUTOMOC ON)
target_link_libraries(surefoot_mines_view
    PUBLIC surefoot_mines_model surefoot_presentation surefoot_access)

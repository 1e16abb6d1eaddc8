add_library(surefoot_mines_formats STATIC
    any_file.cpp
    any_file_writer.cpp
    board_file.cpp
    board_text.cpp
    community/avf.cpp
    community/byte_reader.cpp
    community/dates.cpp
    community/evf.cpp
    community/evf_writer.cpp
    community/faults.cpp
    community/mbf.cpp
    community/mine_list.cpp
    community/mouse_player.cpp
    community/mvf.cpp
    community/rawvf.cpp
    community/rmv.cpp
    explanations.cpp
    file_bytes.cpp
    layout_text.cpp
    line_reader.cpp
    packed_layout.cpp
    position_text.cpp
    range_coder.cpp
    share_code.cpp
    size_flags.cpp
    size_text.cpp)
target_link_libraries(surefoot_mines_formats PUBLIC surefoot_mines_coach surefoot_runtime)

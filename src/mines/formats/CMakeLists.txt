add_library(surefoot_mines_formats STATIC
    any_file.cpp
    any_file_writer.cpp
    board_file.cpp
    board_text.cpp
    campaign.cpp
    challenge.cpp
    code_digits.cpp
    community/avf.cpp
    community/byte_reader.cpp
    community/dates.cpp
    community/evf.cpp
    community/evf_writer.cpp
    community/evfs.cpp
    community/faults.cpp
    community/mbf.cpp
    community/mine_list.cpp
    community/mouse_player.cpp
    community/mvf.cpp
    community/rawvf.cpp
    community/rmv.cpp
    daily_text.cpp
    explanations.cpp
    figure_names.cpp
    file_bytes.cpp
    idea_names.cpp
    insight_text.cpp
    layout_text.cpp
    line_reader.cpp
    notations/board_links.cpp
    notations/notations.cpp
    notations/symbol_grid.cpp
    notations/typed_board.cpp
    packed_layout.cpp
    picture_file.cpp
    position_code.cpp
    position_text.cpp
    proof_text.cpp
    provenance.cpp
    puzzle_text.cpp
    range_coder.cpp
    share_code.cpp
    size_flags.cpp
    size_text.cpp)
target_link_libraries(surefoot_mines_formats PUBLIC surefoot_mines_speed surefoot_mines_training surefoot_mines_picture
    surefoot_mines_puzzle    surefoot_runtime PRIVATE Qt6::Gui)
qt_add_resources(surefoot_mines_formats campaign PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/puzzles/campaign.txt)

add_executable(surefoot-campaign main.cpp)
target_link_libraries(surefoot-campaign PRIVATE surefoot_mines_formats)

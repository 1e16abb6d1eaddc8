add_executable(surefoot-cli
    analyze.cpp autoplay.cpp generate.cpp main.cpp output.cpp shared_flags.cpp)
target_link_libraries(surefoot-cli PRIVATE surefoot_mines_formats)
install(TARGETS surefoot-cli)

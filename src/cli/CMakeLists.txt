add_executable(surefoot-cli generate.cpp main.cpp output.cpp)
target_link_libraries(surefoot-cli PRIVATE surefoot_mines_formats surefoot_mines_solver)
install(TARGETS surefoot-cli)

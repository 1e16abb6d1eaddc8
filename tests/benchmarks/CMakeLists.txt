find_library(XCB_LIBRARY xcb)
if(NOT SUREFOOT_WINDOW OR NOT XCB_LIBRARY OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    message(STATUS "No benchmarks: they need the window, Linux and libxcb")
    return()
endif()

add_executable(surefoot-bare-window bare_window.cpp)
target_link_libraries(surefoot-bare-window PRIVATE surefoot_options Qt6::Widgets)

add_executable(surefoot-bench
    ../support/boards.cpp
    ../support/bots.cpp
    ../support/players.cpp
    arcade_bench.cpp
    bench.cpp
    coach_bench.cpp
    generator_bench.cpp
    huge_bench.cpp
    picture_bench.cpp
    play_bench.cpp
    process_bench.cpp
    puzzle_bench.cpp
    records_bench.cpp
    solver_bench.cpp
    speed_bench.cpp)
target_include_directories(surefoot-bench PRIVATE ..)
target_compile_definitions(surefoot-bench PRIVATE SUREFOOT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(surefoot-bench PRIVATE <QtWidgets>)
target_link_libraries(surefoot-bench PRIVATE surefoot_shell surefoot_games ${XCB_LIBRARY})
add_dependencies(surefoot-bench surefoot surefoot-cli surefoot-bare-window)

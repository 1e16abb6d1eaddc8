if(SUREFOOT_GTEST_SOURCE)
    set(INSTALL_GTEST OFF CACHE BOOL "")
    add_subdirectory(${SUREFOOT_GTEST_SOURCE} googletest EXCLUDE_FROM_ALL)
else()
    find_package(GTest REQUIRED)
endif()

if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(drive Z:) # Where Wine shows this system's files.
    set(wine_prefix WINE) # Wine drops a variable that begins with QT_, unless this comes first.
endif()

add_library(surefoot_test_support STATIC support/boards.cpp support/bots.cpp support/brute_force.cpp
    support/players.cpp support/proof_check.cpp)
target_include_directories(surefoot_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(surefoot_test_support PUBLIC SUREFOOT_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}")
target_link_libraries(surefoot_test_support
    PUBLIC surefoot_mines_speed surefoot_mines_training surefoot_blocks_rules surefoot_candy_rules)

# What is free of Qt is tested with GoogleTest, in one program.
add_executable(engine_tests
    blocks/blocks_test.cpp
    candy/candy_test.cpp
    core/core_test.cpp
    mines/coach/hint_test.cpp
    mines/coach/pattern_test.cpp
    mines/coach/proof_test.cpp
    mines/coach/review_test.cpp
    mines/coach/study_test.cpp
    mines/player/choices_test.cpp
    mines/player/player_test.cpp
    mines/player/strength_test.cpp
    mines/rules/controls_test.cpp
    mines/rules/game_test.cpp
    mines/rules/layout_test.cpp
    mines/rules/measures_test.cpp
    mines/rules/numbers_test.cpp
    mines/solver/daily_test.cpp
    mines/solver/deducer_test.cpp
    mines/solver/estimate_test.cpp
    mines/solver/generator_test.cpp
    mines/solver/grids_test.cpp
    mines/solver/odds_test.cpp
    mines/solver/seeds_test.cpp
    mines/speed/fewest_clicks_test.cpp
    mines/speed/figures_test.cpp
    mines/training/board_order_test.cpp
    mines/training/drill_test.cpp
    mines/training/insights_test.cpp
    tools/fit/fit_test.cpp
    tools/synth/cues_test.cpp
    tools/synth/wav_test.cpp)
target_link_libraries(engine_tests PRIVATE
    surefoot_test_support surefoot_mines_coach surefoot_fit surefoot_synth GTest::gtest_main)
set_target_properties(engine_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
include(GoogleTest)
gtest_discover_tests(engine_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

if(NOT SUREFOOT_QT)
    return()
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_library(surefoot_test_files STATIC
    support/recordings.cpp support/round_trip.cpp support/sample_files.cpp)
target_link_libraries(surefoot_test_files PUBLIC surefoot_test_support surefoot_mines_formats)
add_subdirectory(fuzz)

# These tests only drive the optimised libraries, and optimising them would take most of the build.
function(surefoot_leave_unoptimised target)
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/Od,-O0>)
endfunction()

# The rest is tested with Qt Test, one program a file.
function(surefoot_qt_test source)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
    if(NOT WIN32) # There the sound module is looked for beside the program.
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    endif()
    target_compile_definitions(${name} PRIVATE SUREFOOT_BIN_DIR="${drive}${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    target_link_libraries(${name} PRIVATE surefoot_test_support Qt6::Test ${ARGN})
    surefoot_leave_unoptimised(${name})
    if(surefoot_test_window IN_LIST ARGN)
        target_precompile_headers(${name} REUSE_FROM surefoot_test_window)
    endif()
    set_property(GLOBAL APPEND PROPERTY surefoot_qt_tests ${source})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endfunction()
set(environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE=)
if(UNIX AND IS_DIRECTORY /dev/shm) # Each save of the history waits for the disk.
    list(APPEND environment TMPDIR=/dev/shm)
endif()

surefoot_qt_test(cli/analyze_test)
surefoot_qt_test(cli/files_test)
surefoot_qt_test(cli/generate_test)
surefoot_qt_test(cli/history_test surefoot_records)
surefoot_qt_test(fuzz/mutation_test surefoot_fuzz_targets)
surefoot_qt_test(mines/formats/challenge_test surefoot_test_files)
surefoot_qt_test(mines/formats/layout_text_test surefoot_mines_formats)
surefoot_qt_test(mines/formats/mouse_player_test surefoot_mines_formats)
surefoot_qt_test(mines/formats/notations_test surefoot_mines_formats)
surefoot_qt_test(mines/formats/reading_test surefoot_test_files)
surefoot_qt_test(mines/formats/share_code_test surefoot_mines_formats)
surefoot_qt_test(mines/formats/writing_test surefoot_test_files)
surefoot_qt_test(mines/lessons/lessons_test surefoot_mines_lessons surefoot_mines_coach)
surefoot_qt_test(mines/model/mines_model_test surefoot_mines_model)
surefoot_qt_test(mines/puzzle/puzzle_test surefoot_mines_formats)
surefoot_qt_test(mines/records/archive_test surefoot_mines_records surefoot_test_files)
surefoot_qt_test(mines/records/recording_test surefoot_mines_records surefoot_test_files)
surefoot_qt_test(records/history_file_test surefoot_records)
surefoot_qt_test(records/import_test surefoot_records)
surefoot_qt_test(records/history_store_test surefoot_records)
surefoot_qt_test(runtime/languages_test surefoot_runtime)
surefoot_qt_test(runtime/threads_test surefoot_mines_records)
if(SUREFOOT_SANITIZERS MATCHES thread)
    target_sources(threads_test PRIVATE support/qt_ordering.cpp)
    target_link_options(threads_test PRIVATE
        LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv
        LINKER:--wrap=_ZN11QThreadPool5startESt8functionIFvvEEi
        LINKER:--wrap=_ZN11QThreadPool11waitForDoneEi
        LINKER:--wrap=_ZN7QThread5startENS_8PriorityE
        LINKER:--wrap=_ZN7QThread4waitE14QDeadlineTimer)
endif()

# A program that was written against the first release. It is never edited to follow the engine.
add_executable(released_program release/entry_points.cpp)
set_target_properties(released_program PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(released_program PRIVATE surefoot_mines_model surefoot_mines_formats)
add_test(NAME released_program COMMAND released_program)

add_test(NAME catalogs_are_complete COMMAND ${CMAKE_COMMAND}
    -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DCHECK_IN=${CMAKE_CURRENT_BINARY_DIR}/catalogs
    -P ${PROJECT_SOURCE_DIR}/translations/catalogs.cmake)

if(SUREFOOT_WINDOW AND NOT SUREFOOT_SANITIZERS AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_subdirectory(packaging)
endif()

if(SUREFOOT_WINDOW)
    add_library(surefoot_test_pictures STATIC support/drawn_picture.cpp)
    target_link_libraries(surefoot_test_pictures PUBLIC surefoot_test_support Qt6::Gui)

    add_library(surefoot_test_window STATIC support/test_window.cpp)
    target_link_libraries(surefoot_test_window PUBLIC surefoot_test_pictures surefoot_shell surefoot_games Qt6::Test)
    target_precompile_headers(surefoot_test_window PRIVATE <QtWidgets> <QTest>)
    surefoot_leave_unoptimised(surefoot_test_window)

    add_library(surefoot_monkey STATIC monkey/alarm.cpp monkey/checks.cpp monkey/errands.cpp
        monkey/input.cpp monkey/monkey.cpp monkey/playing.cpp monkey/surroundings.cpp)
    target_link_libraries(surefoot_monkey PUBLIC surefoot_test_window)
    target_precompile_headers(surefoot_monkey REUSE_FROM surefoot_test_window)
    surefoot_leave_unoptimised(surefoot_monkey)
    surefoot_qt_test(monkey/monkey_test surefoot_monkey surefoot_test_window)
    target_sources(monkey_test PRIVATE support/always_accessible.cpp)
    # An abort makes it say its seed and its step.
    set_property(TEST monkey_test APPEND PROPERTY ENVIRONMENT
        ASAN_OPTIONS=abort_on_error=1 UBSAN_OPTIONS=abort_on_error=1:print_stacktrace=1)
endif()

# Under sanitizers these would take too long to build, and the monkey covers their ground.
if(SUREFOOT_WINDOW AND NOT SUREFOOT_SANITIZERS)
    surefoot_qt_test(mines/formats/picture_test surefoot_test_pictures surefoot_mines_formats)
    surefoot_qt_test(mines/view/board_view_test surefoot_mines_view)
    add_test(NAME board_view_test_at_1.5 COMMAND board_view_test)
    set_tests_properties(board_view_test_at_1.5 PROPERTIES
        ENVIRONMENT "${environment};${wine_prefix}QT_SCALE_FACTOR=1.5")
    surefoot_qt_test(presentation/sound_player_test surefoot_presentation surefoot_mixer)
    surefoot_qt_test(presentation/theme_test surefoot_presentation)
    surefoot_qt_test(shell/access_test surefoot_test_window)
    surefoot_qt_test(shell/analyse_test surefoot_test_window)
    surefoot_qt_test(shell/arcade_test surefoot_test_window)
    surefoot_qt_test(shell/board_input_test surefoot_test_window)
    surefoot_qt_test(shell/board_picture_test surefoot_test_window)
    surefoot_qt_test(shell/coach_test surefoot_test_window)
    surefoot_qt_test(shell/export_test surefoot_test_window)
    surefoot_qt_test(shell/layout_test surefoot_test_window)
    surefoot_qt_test(shell/main_window_test surefoot_test_window)
    surefoot_qt_test(shell/paste_test surefoot_test_window)
    surefoot_qt_test(shell/program_test)
    surefoot_qt_test(shell/puzzles_test surefoot_test_window)
    surefoot_qt_test(shell/records_test surefoot_test_window)
    surefoot_qt_test(shell/settings_test surefoot_test_window)
    surefoot_qt_test(shell/slips_test surefoot_test_window)
    surefoot_qt_test(shell/speed_test surefoot_test_window)
    surefoot_qt_test(shell/toy_game_test surefoot_test_window)
    surefoot_qt_test(shell/train_test surefoot_test_window)

    foreach(scale 1.5 2)
        add_test(NAME board_picture_test_at_${scale} COMMAND board_picture_test)
        set_tests_properties(board_picture_test_at_${scale} PROPERTIES
            ENVIRONMENT "${environment};${wine_prefix}QT_SCALE_FACTOR=${scale}")
    endforeach()
endif()

# These drive the real program on an X server.
if(SUREFOOT_WINDOW AND NOT SUREFOOT_SANITIZERS AND UNIX)
    surefoot_qt_test(shell/crash_test surefoot_records)

    # The system's own Python, which is the one that has pyatspi.
    add_test(NAME screen_reader_test COMMAND sh -c [[
        /usr/bin/python3 -c 'import pyatspi' && command -v xvfb-run && command -v xdotool &&
            command -v dbus-run-session || { echo 'It needs pyatspi, D-Bus, Xvfb and xdotool.'; exit 77; }
        exec xvfb-run -a -s '-screen 0 1280x900x24 -noreset' dbus-run-session /usr/bin/python3 "$@"
        ]] - ${CMAKE_CURRENT_SOURCE_DIR}/access/screen_reader_test.py $<TARGET_FILE:surefoot>)
    set_tests_properties(screen_reader_test PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT "${environment}")
    if(DEFINED QT_FEATURE_accessibility_atspi_bridge AND NOT QT_FEATURE_accessibility_atspi_bridge)
        message(STATUS "This Qt has no AT-SPI bridge, so screen_reader_test is disabled")
        set_tests_properties(screen_reader_test PROPERTIES DISABLED ON)
    endif()
endif()

if(SUREFOOT_JOIN_TESTS)
    include(joined.cmake)
    surefoot_join_tests()
    surefoot_join_rooms(window core runtime records access presentation mixer widgets page shell games)
    surefoot_join_rooms(side_games arcade_model arcade_view arcade_page blocks_rules blocks_model
        blocks_view blocks_page candy_rules candy_model candy_view candy_page)
    surefoot_join_rooms(mines_window mines_lessons mines_model mines_records mines_view mines_page)
    surefoot_join_rooms(window_support test_window test_pictures test_files monkey)
endif()

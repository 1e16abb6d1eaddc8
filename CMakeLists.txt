cmake_minimum_required(VERSION 3.22)
project(Surefoot VERSION 1.0.0 DESCRIPTION "Minesweeper that never needs a guess" LANGUAGES CXX)

option(SUREFOOT_QT "Build what needs Qt, and not only the engine" ON)
option(SUREFOOT_WINDOW "Build the window, and not only what runs without a display" ON)
option(SUREFOOT_WERROR "Treat warnings as errors" OFF)
option(SUREFOOT_TESTS "Build the tests (needs GoogleTest)" OFF)
option(SUREFOOT_BENCHMARKS "Build the benchmarks (needs libxcb)" OFF)
set(SUREFOOT_GTEST_SOURCE "" CACHE PATH "GoogleTest's source, for a system that has no build of it")
set(SUREFOOT_SANITIZERS "" CACHE STRING "A list for -fsanitize=, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Most of a build is spent reading Qt's headers, which files that are compiled together share.
option(CMAKE_UNITY_BUILD "Compile several files at once" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 13 CACHE STRING "How many, or 0 for a whole target")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
if(APPLE AND SUREFOOT_WINDOW)
    # surefoot-cli goes into the game's bundle, to share its copy of Qt.
    set(CMAKE_INSTALL_BINDIR surefoot.app/Contents/MacOS)
    set(CMAKE_INSTALL_RPATH @executable_path/../Frameworks)
else()
    # So that the installed programs still find a Qt that is not the system's.
    set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
endif()

find_package(Threads REQUIRED)
if(SUREFOOT_QT)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Sql LinguistTools)
endif()
if(SUREFOOT_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Multimedia)
endif()

add_library(surefoot_options INTERFACE)
target_include_directories(surefoot_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
if(MSVC)
    target_compile_options(surefoot_options INTERFACE
        /W3 /utf-8 /constexpr:steps10000000 $<$<BOOL:${SUREFOOT_WERROR}>:/WX>)
else()
    # Without fused multiply-adds, every processor rounds the solver's sums alike.
    target_compile_options(surefoot_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
        -ffp-contract=off $<$<BOOL:${SUREFOOT_WERROR}>:-Werror>)
endif()
if(SUREFOOT_SANITIZERS)
    target_compile_options(surefoot_options INTERFACE
        -fsanitize=${SUREFOOT_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_compile_definitions(surefoot_options INTERFACE _GLIBCXX_ASSERTIONS)
    target_link_options(surefoot_options INTERFACE -fsanitize=${SUREFOOT_SANITIZERS})
endif()

if(SUREFOOT_QT)
    add_subdirectory(translations)
endif()
add_subdirectory(src)
if(SUREFOOT_WINDOW)
    add_subdirectory(resources)
    add_subdirectory(packaging)
endif()
if(SUREFOOT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(SUREFOOT_BENCHMARKS)
    add_subdirectory(tests/benchmarks)
endif()

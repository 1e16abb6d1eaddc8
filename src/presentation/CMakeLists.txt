add_library(surefoot_presentation STATIC
    backdrop.cpp
    click_guard.cpp
    effects.cpp
    key_map.cpp
    keyboard.cpp
    particles.cpp
    sound_player.cpp
    sprites.cpp
    theme.cpp
    touch_gestures.cpp)
set_target_properties(surefoot_presentation PROPERTIES AUTOMOC ON)
target_link_libraries(surefoot_presentation
    PUBLIC surefoot_runtime Qt6::Gui
    PRIVATE Qt6::Svg
    INTERFACE $<TARGET_OBJECTS:surefoot_resources>)

add_library(surefoot_mixer STATIC music_loop.cpp sound_feed.cpp sound_mixer.cpp)
set_target_properties(surefoot_mixer PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(surefoot_mixer PUBLIC surefoot_options Qt6::Multimedia)

# The sound module stands in the same place beside the game in the build folder as when installed.
if(WIN32)
    set(module_folder .)
else()
    set(module_folder ../lib/surefoot)
endif()
add_library(surefoot-sound MODULE sound_device.cpp)
target_link_libraries(surefoot-sound PRIVATE surefoot_mixer)
set_target_properties(surefoot-sound PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${module_folder})
cmake_path(SET destination NORMALIZE ${CMAKE_INSTALL_BINDIR}/${module_folder})
install(TARGETS surefoot-sound DESTINATION ${destination})
add_dependencies(surefoot_presentation surefoot-sound)
target_compile_definitions(surefoot_presentation
    PRIVATE SUREFOOT_SOUND_MODULE="${module_folder}/surefoot-sound")

add_library(surefoot_presentation STATIC
    backdrop.cpp
    click_guard.cpp
    effects.cpp
    key_map.cpp
    keyboard.cpp
    music_loop.cpp
    particles.cpp
    sound_feed.cpp
    sound_mixer.cpp
    sound_output.cpp
    sound_player.cpp
    sprites.cpp
    theme.cpp
    touch_gestures.cpp)
set_target_properties(surefoot_presentation PROPERTIES AUTOMOC ON)
target_link_libraries(surefoot_presentation
    PUBLIC surefoot_runtime Qt6::Gui
    PRIVATE Qt6::Multimedia Qt6::Svg
    INTERFACE $<TARGET_OBJECTS:surefoot_resources>)

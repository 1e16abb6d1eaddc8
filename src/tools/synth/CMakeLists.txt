add_library(surefoot_synth STATIC
    instruments.cpp
    mastering.cpp
    music.cpp
    score.cpp
    wav.cpp
)
target_link_libraries(surefoot_synth PUBLIC surefoot_options)

# Its output is committed. After changing the score, run: surefoot-synth resources/sounds
add_executable(surefoot-synth main.cpp)
target_link_libraries(surefoot-synth PRIVATE surefoot_synth surefoot_options)

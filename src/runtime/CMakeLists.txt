add_library(surefoot_runtime STATIC
    console.cpp folders.cpp game_clock.cpp languages.cpp options.cpp playback.cpp program.cpp worker.cpp)
set_target_properties(surefoot_runtime PROPERTIES AUTOMOC ON)
target_compile_definitions(surefoot_runtime PRIVATE SUREFOOT_VERSION="${PROJECT_VERSION}")
target_link_libraries(surefoot_runtime PUBLIC surefoot_core Qt6::Core
    INTERFACE $<TARGET_OBJECTS:surefoot_catalogs>)

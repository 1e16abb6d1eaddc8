file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.json *.wav)
add_library(surefoot_resources OBJECT)
qt_add_resources(surefoot_resources art_and_sound PREFIX / FILES ${files} OPTIONS --no-compress)
target_link_libraries(surefoot_resources PRIVATE Qt6::Core)

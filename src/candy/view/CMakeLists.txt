add_library(surefoot_candy_view STATIC
    adviser.cpp candy_input.cpp candy_view.cpp flying_candies.cpp poses.cpp
    tray_painter.cpp tray_reader.cpp)
set_target_properties(surefoot_candy_view PROPERTIES AUTOMOC ON)
target_link_libraries(surefoot_candy_view PUBLIC surefoot_arcade_view surefoot_candy_model)

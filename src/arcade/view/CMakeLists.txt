add_library(surefoot_arcade_view STATIC stage.cpp stage_view.cpp)
set_target_properties(surefoot_arcade_view PROPERTIES AUTOMOC ON)
target_link_libraries(surefoot_arcade_view
    PUBLIC surefoot_arcade_model surefoot_presentation surefoot_access)

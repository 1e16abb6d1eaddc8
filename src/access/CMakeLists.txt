add_library(surefoot_access STATIC accessible_grid.cpp grid_reader.cpp announcer.cpp)
set_target_properties(surefoot_access PROPERTIES AUTOMOC ON)
target_link_libraries(surefoot_access PUBLIC surefoot_core Qt6::Widgets)

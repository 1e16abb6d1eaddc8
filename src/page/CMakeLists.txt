add_library(surefoot_page STATIC
    command.cpp
    game_page.cpp
    guide.cpp
    names.cpp
    page.cpp
    record_names.cpp
    settings.cpp
    settings_tab.cpp)
set_target_properties(surefoot_page PROPERTIES AUTOMOC ON)
target_link_libraries(surefoot_page PUBLIC surefoot_widgets surefoot_records)
surefoot_use_widgets(surefoot_page)

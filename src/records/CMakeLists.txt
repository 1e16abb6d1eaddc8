add_library(surefoot_records STATIC
    achievements.cpp
    archive.cpp
    bytes.cpp
    csv.cpp
    dailies.cpp
    database.cpp
    games.cpp
    history.cpp
    keeper.cpp
    schema.cpp
    statistics.cpp
    vault.cpp)
set_target_properties(surefoot_records PROPERTIES AUTOMOC ON)
target_link_libraries(surefoot_records PUBLIC surefoot_runtime Qt6::Sql)

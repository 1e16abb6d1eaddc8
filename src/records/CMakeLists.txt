add_library(surefoot_records STATIC
    achievements.cpp
    async_history.cpp
    attempts.cpp
    backup.cpp
    bytes.cpp
    csv.cpp
    dailies.cpp
    database.cpp
    games.cpp
    history.cpp
    history_file.cpp
    import.cpp
    importer.cpp
    autosaver.cpp
    merge.cpp
    page_reader.cpp
    reports.cpp
    salvage.cpp
    schema.cpp
    set_aside.cpp
    statistics.cpp
    history_store.cpp)
set_target_properties(surefoot_records PROPERTIES AUTOMOC ON)
target_link_libraries(surefoot_records PUBLIC surefoot_runtime Qt6::Sql)

add_library(surefoot_mines_records STATIC entries.cpp feats.cpp mines_keeper.cpp recording.cpp)
target_link_libraries(surefoot_mines_records 
    PUBLIC surefoot_mines_formats surefoot_mines_model surefoot_records)

add_library(surefoot_blocks_rules STATIC game.cpp piece.cpp placement.cpp review.cpp scoring.cpp well.cpp)
target_link_libraries(surefoot_blocks_rules PUBLIC surefoot_core)

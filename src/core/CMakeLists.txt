add_library(surefoot_core STATIC grid.cpp random.cpp uptime.cpp)
target_link_libraries(surefoot_core PUBLIC surefoot_options Threads::Threads)

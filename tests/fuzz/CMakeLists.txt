add_library(surefoot_fuzz_targets STATIC targets.cpp)
target_link_libraries(surefoot_fuzz_targets PUBLIC surefoot_test_files
    surefoot_mines_records surefoot_blocks_model surefoot_candy_model)

if(SUREFOOT_SANITIZERS MATCHES fuzzer-no-link)
    add_executable(surefoot-fuzz main.cpp)
    target_link_libraries(surefoot-fuzz PRIVATE surefoot_fuzz_targets)
    target_link_options(surefoot-fuzz PRIVATE -fsanitize=fuzzer)
endif()

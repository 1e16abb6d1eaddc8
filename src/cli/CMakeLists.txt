add_executable(surefoot-cli
    analyze.cpp
    autoplay.cpp
    clicks.cpp
    files.cpp
    generate.cpp
    history.cpp
    insights.cpp
    main.cpp
    output.cpp
    puzzles.cpp
    review.cpp
    shared_flags.cpp)
target_link_libraries(surefoot-cli PRIVATE surefoot_mines_records)
install(TARGETS surefoot-cli)

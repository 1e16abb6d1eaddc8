# Gives both programs their icon, version and manifest. build.sh makes the packages.
enable_language(RC)
foreach(program surefoot surefoot-cli)
    configure_file(windows/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endforeach()

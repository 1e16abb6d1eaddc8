file(GLOB catalogs CONFIGURE_DEPENDS *.ts)
foreach(catalog IN LISTS catalogs)
    cmake_path(GET catalog STEM name)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${output} DEPENDS ${catalog} VERBATIM
        COMMAND Qt6::lrelease -silent ${catalog} -qm ${output})
    list(APPEND compiled ${output})
endforeach()

add_library(surefoot_catalogs OBJECT)
qt_add_resources(surefoot_catalogs catalogs
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
target_link_libraries(surefoot_catalogs PRIVATE Qt6::Core)

add_custom_target(update-translations VERBATIM
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate>
            -P ${CMAKE_CURRENT_SOURCE_DIR}/catalogs.cmake)

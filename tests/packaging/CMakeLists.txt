foreach(check programs game desktop_entry appstream mime_types man_pages completion)
    add_test(NAME installed_${check} COMMAND
        ${CMAKE_CURRENT_SOURCE_DIR}/installed.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR} ${check})
    set_tests_properties(installed_${check} PROPERTIES ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77)
endforeach()

# Brings the catalogs in step with the source. With -DCHECK_IN=FOLDER it works on copies there,
# and fails if a string is missing, untranslated or no longer used.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
file(GLOB catalogs ${CMAKE_CURRENT_LIST_DIR}/*.ts)
foreach(catalog IN LISTS catalogs)
    cmake_path(GET catalog FILENAME name)
    set(options -silent -locations none -I ${root}/src)
    if(name STREQUAL "surefoot_en.ts")
        list(APPEND options -pluralonly) # The source is English, but for its plural forms.
    endif()
    if(CHECK_IN)
        file(MAKE_DIRECTORY ${CHECK_IN})
        file(COPY_FILE ${catalog} ${CHECK_IN}/${name})
        set(catalog ${CHECK_IN}/${name})
    else()
        list(APPEND options -no-obsolete)
    endif()
    execute_process(COMMAND ${LUPDATE} ${options} ${root}/src ${root}/ui -ts ${catalog}
        ERROR_VARIABLE doubts COMMAND_ERROR_IS_FATAL ANY)
    if(doubts) # A class that it cannot find gets a context that the program never asks for.
        message(FATAL_ERROR "${doubts}")
    endif()

    file(READ ${catalog} text)
    string(REGEX MATCHALL
        "<source>[^<]*</source>[ \n]*(<[a-z]*comment>[^<]*</[a-z]*comment>[ \n]*)*<translation( type=\"[a-z]+\"|></translation>)"
        faults "${text}")
    if(CHECK_IN AND faults)
        message(SEND_ERROR "${name} is out of step. Run ./dev translations, then translate:\n${faults}")
    endif()
endforeach()

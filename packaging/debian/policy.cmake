# CPack runs this on the staged files. It does what Debian's policy asks beyond a plain install.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)

if(EXISTS ${usr}/bin)
    file(RENAME ${usr}/bin ${usr}/games)
endif()

file(COPY ${CPACK_SUREFOOT_CHANGELOG} DESTINATION ${usr}/share/doc/surefoot NO_SOURCE_PERMISSIONS)
file(GLOB pages ${usr}/share/man/man6/*.6)
execute_process(COMMAND gzip -9n ${pages} ${usr}/share/doc/surefoot/changelog
    COMMAND_ERROR_IS_FATAL ANY)

# Whatever the umask of the person who builds it.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)

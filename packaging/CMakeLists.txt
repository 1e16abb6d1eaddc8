# The project has no web site or address, so fields that need one use the reserved .example.
set(app_id example.surefoot.Surefoot)
set(developers "The Surefoot developers")
set(contact "${developers} <developers@surefoot.example>")
# The day of PROJECT_VERSION, in the two forms that the metadata needs.
set(release_date 2026-12-31)
set(release_time "Thu, 31 Dec 2026 00:00:00 +0000")

set(CPACK_PACKAGE_NAME Surefoot)
set(CPACK_PACKAGE_VENDOR ${developers})
set(CPACK_PACKAGE_CONTACT ${contact})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")

if(WIN32)
    include(windows/resources.cmake)
    return()
elseif(APPLE)
    include(macos/bundle.cmake)
else()
    include(linux/install.cmake)
    include(debian/package.cmake)
    set(CPACK_GENERATOR DEB TGZ)
    string(TOLOWER surefoot-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
        CPACK_PACKAGE_FILE_NAME)
    set(CPACK_STRIP_FILES ON)
endif()
include(CPack)

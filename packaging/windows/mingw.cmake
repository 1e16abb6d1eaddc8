# Builds for 64-bit Windows with Debian's MinGW, and with the tools of Debian's own Qt.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CXX_FLAGS_INIT -Wa,-mbig-obj)

list(APPEND CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32 /qt/windows)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

set(QT_HOST_PATH /usr CACHE PATH "")
file(GLOB host_packages /usr/lib/*-linux-gnu/cmake)
set(QT_HOST_PATH_CMAKE_DIR ${host_packages} CACHE PATH "")
set(Qt6LinguistTools_DIR ${host_packages}/Qt6LinguistTools CACHE PATH "")

#!/usr/bin/env bash
# Inside the root of in-root.sh: builds the parts of Qt that Surefoot uses, for Windows, into
# /qt/windows. Each part is built once. Delete /qt to build them again.
set -euo pipefail

toolchain=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/mingw.cmake

# build PACKAGE [CMAKE_OPTION...]
build() {
    [[ ! -f /qt/$1.done ]] || return 0
    cmake -S /qt/src/"$1"-[0-9]* -B "/qt/build/$1" -G Ninja --toolchain "$toolchain" --log-level=WARNING \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' \
        -DCMAKE_INSTALL_PREFIX=/qt/windows -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF "${@:2}"
    cmake --build "/qt/build/$1" --parallel "$(nproc)"
    cmake --install "/qt/build/$1" >/dev/null
    rm -rf "/qt/build/$1"
    touch "/qt/$1.done"
}

mkdir -p /qt/src
cd /qt/src
compgen -G 'sqlite3-[0-9]*' >/dev/null || apt-get -qq source qt6-base qt6-svg qt6-multimedia sqlite3

# Debian takes SQLite and the tablet driver's headers out of Qt's source.
sqlite=$(echo /qt/src/qt6-base-[0-9]*)/src/3rdparty/sqlite
if [[ ! -f $sqlite/sqlite3.h ]]; then
    (cd sqlite3-[0-9]* && ./configure && make sqlite3.c) >/dev/null
    mkdir -p "$sqlite"
    cp sqlite3-[0-9]*/sqlite3.{c,h} "$sqlite"
fi

build qt6-base -DINPUT_opengl=no -DINPUT_openssl=no \
    -DFEATURE_{tabletevent,dbus,printsupport,vulkan,xml,sql_odbc,direct2d1_1,pdf,tuiotouch}=OFF \
    -DFEATURE_{schannel,ssl,http,networklistmanager,textodfwriter,textmarkdownwriter,style_windowsvista}=OFF
build qt6-svg
# Two parts cannot be turned off: spatial audio, which Debian's source lacks a library for, and the
# video plugin, which comes with "wmf", the feature that Windows' sound devices need.
sed -i -E '/add_subdirectory\((resonance-audio|plugins)\)/d' qt6-multimedia-[0-9]*/src/CMakeLists.txt
# Its video shaders need only the tool that compiles them, which is the host's.
build qt6-multimedia -DFEATURE_{ffmpeg,spatialaudio}=OFF -DFEATURE_wmf=ON \
    -DQt6ShaderTools_DIR="$(echo /usr/lib/*-linux-gnu/cmake/Qt6ShaderTools)"

#!/usr/bin/env bash
# Inside the root of in-root.sh: builds the game for Windows, and leaves its installer and its
# portable zip in build/packages.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
checkout=$(cd "$here/../.." && pwd)
qt=/qt/windows
build=/build/game
files=/build/files/Surefoot
packages=$checkout/build/packages

"$here/qt.sh"
cmake -S "$checkout" -B $build -G Ninja --toolchain "$here/mingw.cmake" --log-level=WARNING \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER_LAUNCHER=ccache
cmake --build $build --parallel "$(nproc)" --target surefoot surefoot-cli
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' $build/CMakeCache.txt)

rm -rf "$(dirname $files)"
mkdir -p $files/{translations,licences} "$packages"
cp $build/bin/surefoot{.exe,-cli.exe,-sound.dll} $qt/bin/Qt6{Core,Gui,Widgets,Svg,Sql,Multimedia,Network}.dll $files
for library in libstdc++-6 libgcc_s_seh-1 libwinpthread-1; do
    cp "$(x86_64-w64-mingw32-g++-posix -print-file-name=$library.dll)" $files
done
(cd $qt/plugins && cp --parents platforms/qwindows.dll sqldrivers/qsqlite.dll \
    imageformats/qjpeg.dll $files)
find $files \( -name '*.dll' -o -name '*.exe' \) -exec x86_64-w64-mingw32-strip {} +
printf '[Paths]\r\nPrefix = .\r\nPlugins = .\r\n' >$files/qt.conf
for catalog in "$checkout"/translations/surefoot_*.ts; do
    code=$(basename "$catalog" .ts)
    find /usr/share/qt6/translations -name "qtbase_${code#surefoot_}.qm" -exec cp {} $files/translations \;
done

cp "$checkout/LICENSE" $files/licences/Surefoot.txt
cp /usr/share/common-licenses/LGPL-3 $files/licences/LGPL-3.txt
cp /usr/share/common-licenses/GPL-3 $files/licences/GPL-3.txt
for module in base svg multimedia; do
    cp /qt/src/qt6-$module-[0-9]*/debian/copyright $files/licences/Qt-$module.txt
done
cp /usr/share/doc/gcc-mingw-w64-base/copyright $files/licences/GCC.txt
cp /usr/share/doc/mingw-w64-common/copyright $files/licences/MinGW-w64.txt
sed "s/@QT_VERSION@/$(dpkg-parsechangelog -l /qt/src/qt6-base-[0-9]*/debian/changelog -S Version)/" \
    "$here/notices.txt" >$files/licences/README.txt

# shellcheck disable=SC2016 # The variable is the installer's.
(cd $files && find . -mindepth 1 -depth \( -type d -printf 'RMDir "%P"\n' -o -printf 'Delete "%P"\n' \)) |
    sed 's|/|\\|g; s|"|"$INSTDIR\\|' >/build/removal.nsh
makensis -V2 -DVERSION="$version" -DFILES=$files -DREMOVAL=/build/removal.nsh \
    -DOUTPUT="$packages/surefoot-$version-setup.exe" "$here/installer.nsi"

mkdir $files/data
printf '%s\r\n' 'While this folder stands beside surefoot.exe, your games and settings are kept in it.' \
    'Without it, they go to %APPDATA%\surefoot.' >$files/data/README.txt
rm -f "$packages/surefoot-$version-portable.zip"
(cd $files/.. && zip -qr9 "$packages/surefoot-$version-portable.zip" Surefoot)
chown -R --reference="$checkout" "$packages"
(cd "$checkout" && ls build/packages/surefoot-"$version"-{setup.exe,portable.zip})

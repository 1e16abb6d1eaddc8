#!/usr/bin/env bash
# Inside the root of packaging/windows/in-root.sh, after build.sh: tries the Windows packages under
# Wine, as a user with a Korean name. With "tests", it builds the tests and runs them there.
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
if [[ -z ${IN_XVFB:-} ]]; then
    IN_XVFB=1 exec xvfb-run -a -s '-screen 0 4000x2400x24 -noreset' "$0" "$@"
fi
scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' \
    USER=김하늘 XDG_RUNTIME_DIR=$scratch PULSE_SERVER=unix:$scratch/sound
unset XDG_DATA_HOME XDG_CONFIG_HOME DBUS_SESSION_BUS_ADDRESS
trap 'set +e; wineserver -k; jobs -p | xargs -r kill 2>/dev/null; wait; rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    tail -n 20 log >&2 || true
    echo "$*" >&2
    exit 1
}

# await WHAT COMMAND...
await() {
    for _ in {1..60}; do
        "${@:2}" 2>>log && echo "ok: $1" && return
        sleep 0.5
    done
    fail "Never came: $1"
}

run_tests() {
    cmake -S "$checkout" -B /build/game -DSUREFOOT_TESTS=ON -DSUREFOOT_GTEST_SOURCE=/usr/src/googletest \
        -DCMAKE_CROSSCOMPILING_EMULATOR=/usr/bin/wine --log-level=WARNING
    cmake --build /build/game --parallel "$(nproc)"
    wineboot --init 2>/dev/null
    wineserver --persistent || true
    # The tests' windows are real ones here, so they run one at a time, each with the focus.
    WINEPATH="/qt/windows/bin;/build/files/Surefoot" WINEQT_FORCE_STDERR_LOGGING=1 \
        ctest --test-dir /build/game --timeout 300 --output-on-failure "$@"
}

# Starts the game with these arguments, and waits for its window.
start() {
    wine "$game/surefoot.exe" "$@" 2>>log &
    window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Surefoot$' | tail -n 1)
    sleep 2
    xdotool windowfocus --sync "$window"
}

press() {
    xdotool key --delay 200 "$@"
}

cli() {
    wine "$game/surefoot-cli.exe" "$@"
}

# stored COUNT OUTCOME
stored() {
    [[ $(cli history --json | grep -c "\"$2\"") == "$1" ]]
}

is_loud() {
    [[ $(tr -d '\0' <heard | wc -c) -gt 20000 ]]
}

try_packages() {
    pulseaudio -n --daemonize=no --use-pid-file=no --exit-idle-time=-1 --disable-shm \
        --load='module-null-sink sink_name=speakers' \
        --load="module-native-protocol-unix auth-anonymous=1 socket=$scratch/sound" 2>>log &
    await "a sound server" pactl set-default-sink speakers
    wineboot --init 2>>log
    local home=$WINEPREFIX/drive_c/users/$USER
    local data=$home/AppData/Roaming/surefoot
    local entry="$home/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Surefoot.lnk"
    game=$home/AppData/Local/Programs/Surefoot

    wine "$(find "$checkout/build/packages" -name '*-setup.exe' | sort -V | tail -n 1)" /S
    await "the game is installed" test -f "$game/surefoot.exe" -a -f "$entry"
    wine reg query 'HKCU\Software\Classes\.avf' | grep -q Surefoot.Replay || fail "No file type."

    [[ $(wine "$game/surefoot.exe" --help) == *--level* ]] || fail "The game gives no help."
    [[ $(wine "$game/surefoot.exe" --lang ko 없음.txt 2>&1) == *없음.txt*파일* ]] || fail "No error in Korean."
    [[ $(LC_ALL=ko_KR.UTF-8 cli --help) == *지뢰찾기* ]] || fail "It is not in the system's language."
    cli generate --size 4x1/2 --start 0,0 >'판 하나.txt'
    [[ $(<'판 하나.txt') == $'4x1/2 start 0,0\n..**' ]] || fail "The board is not as on Linux."
    [[ $(cli inspect --json - <'판 하나.txt') == *'"mines":2'* ]] || fail "A pipe is misread."
    echo "ok: help, errors and pipes"

    parec --device=speakers.monitor --raw --format=s16le >heard &
    start '판 하나.txt'
    press space
    await "a game is won" stored 1 won
    await "it is heard" is_loud
    [[ -f $data/history.sqlite ]] || fail "The history is not in $data."
    press ctrl+q
    wineserver -w

    printf '7x1/2 start 0,0\n..*..*.\n' >long.txt
    start long.txt
    press space
    await "a game is in play" stored 1 playing
    # To the game, a sleeping machine is a time in which it did not run.
    kill -STOP $!
    sleep 20
    kill -CONT $!
    sleep 2
    kill -9 $!
    wait $! 2>>log || true
    wineserver -w
    start
    press Right Right Right space Right Right Right space
    press Left Left space
    await "it is won after a kill" stored 2 won
    ! cli history --json | grep -E '"time_ms":([2-9][0-9]{4}|[0-9]{6})' || fail "The clock ran in a sleep."
    press ctrl+q
    wineserver -w

    cli convert '판 하나.txt' '판 하나.mbf' >/dev/null
    # Unlike Windows, Wine heeds only the whole machine's file types.
    wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >>log
    wine start '판 하나.mbf' 2>>log
    await "a file's type starts the game" xdotool search --onlyvisible --name '^Surefoot$' getwindowname
    wineserver -k
    wineserver -w

    cp "$checkout/tests/fixtures/history-v1.sqlite" "$data/history.sqlite"
    start
    press ctrl+q
    wineserver -w
    [[ $(cli history --json) == *'"blocks"'* ]] || fail "A history from Linux does not open."
    echo "ok: a history from Linux"

    wine "$game/uninstall.exe" /S
    wineserver -w
    [[ ! -e $game && ! -e $entry && -s $data/history.sqlite ]] || fail "The uninstaller erred."
    ! wine reg query 'HKCU\Software\Classes\.avf' >/dev/null || fail "A file type is left."
    echo "ok: it uninstalls, and keeps the history"

    unzip -q "$(find "$checkout/build/packages" -name '*-portable.zip' | sort -V | tail -n 1)" -d '내 게임'
    game="$scratch/내 게임/Surefoot"
    start '판 하나.txt'
    press space m
    await "the portable game is won" stored 1 won
    await "its data is beside it" test -f "$game/data/history.sqlite" -a -f "$game/data/surefoot.ini"
}

if [[ ${1:-} == tests ]]; then
    run_tests "${@:2}"
else
    try_packages
fi

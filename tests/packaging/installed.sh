#!/usr/bin/env bash
# Installs a build into a temporary prefix, and checks what is there.
# usage: installed.sh CMAKE BUILD_FOLDER CHECK
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
prefix="$scratch/a prefix"
share=$prefix/share
# With a component named, this leaves alone the manifest of a real install.
env -u DESTDIR "$1" --install "$2" --prefix "$prefix" --component Unspecified >/dev/null
cd "$scratch"
export HOME=$scratch XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data
PATH=$prefix/bin:$PATH

fail() {
    echo "$*" >&2
    exit 1
}

need() {
    command -v "$1" >/dev/null && return
    echo "Skipped: $1 is not installed."
    exit 77
}

check_programs() {
    [[ $(command -v surefoot) == "$prefix"/* && $(command -v surefoot-cli) == "$prefix"/* ]] ||
        fail "The programs are not in the prefix."
    surefoot-cli generate --size 9x9/10 --seed 1 >board.txt
    [[ $(surefoot-cli inspect --json board.txt) == *'"mines":10'* ]] || fail "The board is misread."
    [[ $(LANGUAGE=ko surefoot --help) == *'지뢰찾기'* ]] || fail "The catalogs are missing."
}

check_game() {
    need xvfb-run
    need xdotool
    # shellcheck disable=SC2016 # The inner shell expands these.
    QT_QPA_PLATFORM=xcb xvfb-run -a -s '-screen 0 1280x900x24 -noreset' bash -c '
        timeout 60 "$0" --game blocks 2>said & game=$!
        window=$(timeout 60 xdotool search --sync --onlyvisible --name Surefoot) || exit 1
        xdotool windowfocus --sync $window
        while kill -0 $game 2>/dev/null; do
            xdotool key space
            surefoot-cli history | grep -q . && xdotool key ctrl+q
            sleep 0.3
        done
        wait $game' "$prefix/bin/surefoot"
    [[ $(surefoot-cli history --json) == *'"blocks"'* ]] || fail "The game was not stored."
    ! grep 'no sound' said || fail "The sound module is not found."
}

check_desktop_entry() {
    need desktop-file-validate
    local complaints
    complaints=$(desktop-file-validate "$share/applications/surefoot.desktop") || fail "$complaints"
    [[ -z $complaints ]] || fail "$complaints"
}

check_appstream() {
    need appstreamcli
    appstreamcli validate --no-net "$share"/metainfo/*.metainfo.xml
}

check_mime_types() {
    need update-mime-database
    XDG_DATA_DIRS=$share update-mime-database "$share/mime"
    diff <(sort "$share/mime/types") \
        <(sed -n 's/^MimeType=\(.*\);$/\1/p' "$share/applications/surefoot.desktop" | tr ';' '\n' | sort)
    diff <(sort "$share/mime/types") \
        <(sed -n 's/.*<mediatype>\(.*\)<.*/\1/p' "$share"/metainfo/*.xml | sort)
    # AVI video claims *.avf too, with a weight of 50.
    grep -qx '60:application/x-minesweeper-avf:\*.avf' "$share/mime/globs2"
}

commands() {
    surefoot-cli --help | sed -n 's/^  \([a-z][a-z-]*\)  .*/\1/p' | grep .
}

# flags PROGRAM [COMMAND]
flags() {
    "$@" --help | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' | grep .
}

# The values that surefoot names for a flag, if it names any.
choices() {
    surefoot --help | tr -s '\n ' ' ' | sed -n "s/.* $1 <[A-Z]*> One of: \([^.]*\)\..*/\1/p" | tr -d ,
}

# mentions WHAT TEXT WORDS
mentions() {
    local word
    for word in $3; do
        [[ " $2 " =~ [^a-zA-Z_-]"$word"[^a-zA-Z_-] ]] || fail "$1 lacks $word."
    done
}

# section PROGRAM HEADING
section() {
    sed 's/\\-/-/g' "$share/man/man6/$1.6" |
        awk -v name="$2" '/^\.S[HS]/ { inside = $2 == name } inside'
}

check_man_pages() {
    local words flag command text
    text=$(section surefoot OPTIONS)
    words=$(flags surefoot)
    for flag in $words; do
        mentions "surefoot(6)" "$text" "$flag $(choices "$flag")"
    done
    words=$(commands)
    for command in $words; do
        text=$(section surefoot-cli OPTIONS && section surefoot-cli "$command")
        mentions "surefoot-cli(6), under $command," "$text" ".SS $(flags surefoot-cli "$command")"
    done
}

# What Tab offers at the end of these words.
offers() {
    local COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMPREPLY
    # shellcheck source=/dev/null
    source "$share/bash-completion/completions/$1"
    _surefoot "$1"
    printf '%s\n' "${COMPREPLY[@]}" | sort
}

check_completion() {
    local words flag command
    words=$(flags surefoot)
    diff <(sort <<<"$words") <(offers surefoot -)
    for flag in $words; do
        if [[ -n $(choices "$flag") ]]; then
            mentions "Completion of $flag" "$(offers surefoot "$flag" '')" "$(choices "$flag")"
        fi
    done
    [[ $(offers surefoot --game = b) == blocks ]] || fail "--game=b is not completed."
    words=$(commands)
    diff <(sort <<<"$words") <(offers surefoot-cli --threads 2 '')
    for command in $words; do
        diff <(flags surefoot-cli "$command" | sort) <(offers surefoot-cli "$command" -)
    done
}

"check_$3"

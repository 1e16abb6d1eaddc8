# Bash completion for surefoot and surefoot-cli.

# The flags of a program, or of a command of surefoot-cli.
_surefoot_flags() {
    echo --help --version
    [[ $1 == surefoot ]] || echo --json --threads
    case $1 in
    surefoot) echo --game --level --size --mode --grade --grid --seed --lang --mines --show-errors ;;
    generate) echo --size --seed --start --count --mode --grade --first-click --stalls --pattern --bbbv \
        --grid --puzzle --difficulty ;;
    analyze) echo --best --effort --choices --playouts --mines ;;
    hint | inspect | convert) echo --mines ;;
    insights) echo --player ;;
    autoplay) echo --size --seed --games --start --first-click --effort ;;
    esac
}

# The values to offer for a command's flag. Fails if the flag takes no value.
_surefoot_values() {
    case $2 in
    --game) echo mines blocks candy ;;
    --level) echo easy medium hard beginner beginner-8x8 intermediate expert evil custom ;;
    --mode)
        echo no-guess classic
        [[ $1 != surefoot ]] || echo forgiving strict
        ;;
    --grade) echo any one-number two-numbers chains mine-count ;;
    --grid) echo square hex torus knight ;;
    --difficulty) echo 1 2 3 4 5 ;;
    --lang) echo en ko ja zh_CN zh_TW de es fr it pl pt_BR tr vi id ru ar ;;
    --size) echo 9x9/10 16x16/40 30x16/99 ;;
    --first-click) echo opening safe ;;
    --effort) echo 0 1 2 3 ;;
    --pattern)
        echo b1 b2 1-1 1-1+ 1-2 1-2+ 1-2c 1-2c+ 1-2-1 1-2-2-1 1-1r 1-2r 1-2-1r h1 h2 h3 t1 t2 t3 t4 t5
        echo 1-3-1-corner 2-2-2-corner t-pattern dependency-chain mine-counting combinations
        printf '%s\n' '"1\\>2\\<1"' # It reaches the command line with its backslashes.
        ;;
    --stalls | --bbbv | --player | --mines | --playouts | --seed | --start | --count | --games | --threads) ;;
    *) return 1 ;;
    esac
}

_surefoot() {
    local commands='generate campaign analyze hint autoplay inspect review clicks convert history insights backup import'
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command='' word words
    COMPREPLY=()

    # Bash splits --flag=value into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    if [[ ${1##*/} == surefoot ]]; then
        command=surefoot
    else
        for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
            if [[ " $commands " == *" $word "* ]]; then
                command=$word
                break
            fi
        done
    fi

    if ! words=$(_surefoot_values "$command" "$previous"); then
        if [[ -z $command && $current != -* ]]; then
            words=$commands
        elif [[ $current == -* || $command =~ ^(generate|campaign|autoplay|history|insights)$ ]]; then
            words=$(_surefoot_flags "$command")
        else
            # Boards and replays are known by their content, so any file may be one.
            compopt -o default
            return
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -F _surefoot surefoot surefoot-cli

# shellcheck shell=bash
# Bash completion for tictactoe, its server and its checker. Flags and values come from their
# help, so they cannot fall behind.
_tictactoe() {
    local commands='analyze move solve review match stats puzzle gomocup'
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command='' word offer=()
    [[ $1 != *-server && $1 != *-check ]] || commands=

    # Bash splits --mode=H2H into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && " $commands " == *" $word "* ]] && command=$word
    done

    local help values
    help=$("$1" ${command:+"$command"} --help 2>/dev/null)
    # After its usage line, the checker's help names a flag of solve.
    [[ $1 != *-check ]] || help=${help%%$'\n'*}
    [[ $previous == --?-level ]] && previous=--level
    case $previous in
    --file | --page | --proof) offer=(-f) ;;
    --state-dir) offer=(-d) ;;
    *)
        if [[ $previous == --* && $help =~ "$previous "([^ ]+) && ${BASH_REMATCH[1]} != -* ]]; then
            values=${BASH_REMATCH[1]}
            [[ $values == *'|'* && $previous != --size ]] || values=
            # A range comes last, and compgen expands it.
            [[ $values != *..* ]] || values="${values%|*}|{${values##*|}}"
            offer=(-W "${values//|/ }")
        elif [[ $current == -* ]]; then
            offer=(-W "--help $(grep -o -- '--[a-z][a-z-]*' <<<"$help")")
        elif [[ $command == review || $1 == *-check ]]; then
            offer=(-f)
        elif [[ -z $command ]]; then
            offer=(-W "$commands")
            [[ -z $commands || $current != *[./]* ]] || offer=(-f)
        else
            offer=(-W '')
        fi
        ;;
    esac
    [[ ${offer[0]} == -W ]] || compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$current" | sort -u)
}
complete -F _tictactoe tictactoe tictactoe-check tictactoe-server

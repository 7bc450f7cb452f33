# shellcheck shell=bash
# Bash completion for tictactoe. The flags come from its own help, so they cannot fall behind.
_tictactoe() {
    local commands='analyze move solve review match stats'
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command='' word offer=()

    # Bash splits --mode=H2H into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && " $commands " == *" $word "* ]] && command=$word
    done

    case $previous in
    --mode) offer=(-W 'H2H H2C C2H C2C') ;;
    --lead) offer=(-W 'X O') ;;
    --level | --x-level | --o-level) offer=(-W 'easy medium hard expert') ;;
    --file) offer=(-f) ;;
    --state-dir) offer=(-d) ;;
    --size | --line | --seed | --games | --time | --memory) offer=(-W '') ;;
    *)
        if [[ $current == -* ]]; then
            offer=(-W "--help $("$1" ${command:+"$command"} --help 2>/dev/null | grep -o -- '--[a-z][a-z-]*')")
        elif [[ $command == review ]]; then
            offer=(-f)
        elif [[ -z $command ]]; then
            offer=(-W "$commands")
        else
            offer=(-W '')
        fi
        ;;
    esac
    [[ ${offer[0]} == -W ]] || compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$current" | sort -u)
}
complete -F _tictactoe tictactoe

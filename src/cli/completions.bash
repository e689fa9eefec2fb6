
# Bash cuts words at "=", so _president is given whole words and its answers are cut to match.
_president_whole_words() {
    local line=${COMP_LINE:0:COMP_POINT} words offers offer
    read -ra words <<< "$line"
    [[ $line == *[[:space:]] ]] && words+=("")
    local typed=${words[${#words[@]} - 1]} before=${words[${#words[@]} - 2]}
    if [[ $typed == --*=* ]]; then
        before=${typed%%=*} typed=${typed#*=}
    fi
    _president "$1" "$typed" "$before"
    offers=("${COMPREPLY[@]}") COMPREPLY=()
    for offer in "${offers[@]}"; do
        # Options wait for a dash. With nothing else to offer, bash falls back on files.
        [[ $offer == -* && $typed != -* ]] || COMPREPLY+=("${offer#"${typed%"$2"}"}")
    done
    case $before in
        RULE_OPTIONS)
            compopt -o filenames 2> /dev/null
            while IFS= read -r offer; do COMPREPLY+=("$offer"); done < <(compgen -f -- "$2")
            ;;
    esac
}

complete -F _president_whole_words -o bashdefault -o default president

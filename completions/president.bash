_president() {
    local i cur prev opts cmd
    COMPREPLY=()
    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
        cur="$2"
    else
        cur="${COMP_WORDS[COMP_CWORD]}"
    fi
    prev="$3"
    cmd=""
    opts=""

    for i in "${COMP_WORDS[@]:0:COMP_CWORD}"
    do
        case "${cmd},${i}" in
            ",$1")
                cmd="president"
                ;;
            president,check)
                cmd="president__subcmd__check"
                ;;
            president,completions)
                cmd="president__subcmd__completions"
                ;;
            president,deal)
                cmd="president__subcmd__deal"
                ;;
            president,help)
                cmd="president__subcmd__help"
                ;;
            president,hint)
                cmd="president__subcmd__hint"
                ;;
            president,judge)
                cmd="president__subcmd__judge"
                ;;
            president,learn)
                cmd="president__subcmd__learn"
                ;;
            president,man)
                cmd="president__subcmd__man"
                ;;
            president,play)
                cmd="president__subcmd__play"
                ;;
            president,puzzle)
                cmd="president__subcmd__puzzle"
                ;;
            president,record)
                cmd="president__subcmd__record"
                ;;
            president,replay)
                cmd="president__subcmd__replay"
                ;;
            president,review)
                cmd="president__subcmd__review"
                ;;
            president,rules)
                cmd="president__subcmd__rules"
                ;;
            president,sample)
                cmd="president__subcmd__sample"
                ;;
            president,schema)
                cmd="president__subcmd__schema"
                ;;
            president,score)
                cmd="president__subcmd__score"
                ;;
            president,simulate)
                cmd="president__subcmd__simulate"
                ;;
            president,table)
                cmd="president__subcmd__table"
                ;;
            *)
                ;;
        esac
    done

    case "${cmd}" in
        president)
            opts="-h -V --lang --polite --ascii --help --version learn play puzzle judge table record replay check score hint review simulate rules deal sample completions man schema help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 1 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__check)
            opts="-o -h --rules --set --format --output --lang --polite --ascii --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --rules)
                    COMPREPLY=($(compgen -W "president culo scum daifugo tycoon" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --set)
                    COMPREPLY=($(compgen -W "deck=52 deck=40 deck=48 deck=32 deal=even deal=all first-lead=youngest first-lead=2o first-lead=Qh first-lead=3c first-lead=anyone later-lead=loser later-lead=president later-lead=as-first equal=or-nothing equal=skips equal=allowed equal=forbidden missed-turn=skipped missed-turn=folded pass=folds pass=stays-in must-play=never must-play=on-demand must-play=always trick-ends=all-folded trick-ends=back-to-owner trick-ends=last-standing trick-ends=all-passed twos=cut twos=wild twos=high twos=low cut-count=same cut-count=one-less cut-count=one cut-through-demand=false cut-through-demand=true golden-ace=alone golden-ace=with-aces golden-ace=on-singles going-out=continues going-out=closes going-out=president-closes finish-on-two=allowed finish-on-two=first-loses finish-on-two=latest-loses four-in-a-row=nothing four-in-a-row=closes four-in-a-row=anytime revolution=false revolution=true revolution=with-runs seven-forces-eight=false seven-forces-eight=true ten-forces-lower=false ten-forces-lower=true vices-from=4 vices-from=5 exchange=two exchange=one exchange=two-with-vices exchange=none gives-back=any gives-back=worst gives-back=dealt max-players=3 max-players=4 max-players=5 max-players=6 max-players=7 max-players=8 max-players=9 max-players=10 max-players=11 max-players=12 points=places packs=1 packs=2 jokers=0 jokers=1 jokers=2 jokers=3 jokers=4 joker=wild joker=any-card joker=high joker=beats-all ranks=usual master-card=none min-players=3 min-players=2 play-opening-card=false play-opening-card=true more-cards=false more-cards=true runs=none runs=suited runs=any runs-overlap=false runs-overlap=true suit-lock=false suit-lock=true eight-closes=never eight-closes=sets eight-closes=always jack-back=false jack-back=true three-beats-joker=false three-beats-joker=true banned-finish=two banned-finish=any-power downfall=false downfall=true vice-exchange=false vice-exchange=true seating=fixed seating=by-rank seating=by-rank-reversed match-ends=never" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "text json" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --output)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                -o)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__completions)
            opts="-o -h --output --lang --polite --ascii --help bash zsh fish powershell"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --output)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                -o)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__deal)
            opts="-o -h --players --seed --cards --rules --set --output --lang --polite --ascii --help president culo scum daifugo tycoon"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --players)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --seed)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --cards)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --rules)
                    COMPREPLY=($(compgen -W "president culo scum daifugo tycoon" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --set)
                    COMPREPLY=($(compgen -W "deck=52 deck=40 deck=48 deck=32 deal=even deal=all first-lead=youngest first-lead=2o first-lead=Qh first-lead=3c first-lead=anyone later-lead=loser later-lead=president later-lead=as-first equal=or-nothing equal=skips equal=allowed equal=forbidden missed-turn=skipped missed-turn=folded pass=folds pass=stays-in must-play=never must-play=on-demand must-play=always trick-ends=all-folded trick-ends=back-to-owner trick-ends=last-standing trick-ends=all-passed twos=cut twos=wild twos=high twos=low cut-count=same cut-count=one-less cut-count=one cut-through-demand=false cut-through-demand=true golden-ace=alone golden-ace=with-aces golden-ace=on-singles going-out=continues going-out=closes going-out=president-closes finish-on-two=allowed finish-on-two=first-loses finish-on-two=latest-loses four-in-a-row=nothing four-in-a-row=closes four-in-a-row=anytime revolution=false revolution=true revolution=with-runs seven-forces-eight=false seven-forces-eight=true ten-forces-lower=false ten-forces-lower=true vices-from=4 vices-from=5 exchange=two exchange=one exchange=two-with-vices exchange=none gives-back=any gives-back=worst gives-back=dealt max-players=3 max-players=4 max-players=5 max-players=6 max-players=7 max-players=8 max-players=9 max-players=10 max-players=11 max-players=12 points=places packs=1 packs=2 jokers=0 jokers=1 jokers=2 jokers=3 jokers=4 joker=wild joker=any-card joker=high joker=beats-all ranks=usual master-card=none min-players=3 min-players=2 play-opening-card=false play-opening-card=true more-cards=false more-cards=true runs=none runs=suited runs=any runs-overlap=false runs-overlap=true suit-lock=false suit-lock=true eight-closes=never eight-closes=sets eight-closes=always jack-back=false jack-back=true three-beats-joker=false three-beats-joker=true banned-finish=two banned-finish=any-power downfall=false downfall=true vice-exchange=false vice-exchange=true seating=fixed seating=by-rank seating=by-rank-reversed match-ends=never" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --output)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                -o)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__help)
            opts="-h --lang --polite --ascii --help learn play puzzle judge table record replay check score hint review simulate rules deal sample completions man schema help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__hint)
            opts="-h --hand --player --seed --figures --rules --set --format --lang --polite --ascii --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --hand)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --player)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --seed)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --rules)
                    COMPREPLY=($(compgen -W "president culo scum daifugo tycoon" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --set)
                    COMPREPLY=($(compgen -W "deck=52 deck=40 deck=48 deck=32 deal=even deal=all first-lead=youngest first-lead=2o first-lead=Qh first-lead=3c first-lead=anyone later-lead=loser later-lead=president later-lead=as-first equal=or-nothing equal=skips equal=allowed equal=forbidden missed-turn=skipped missed-turn=folded pass=folds pass=stays-in must-play=never must-play=on-demand must-play=always trick-ends=all-folded trick-ends=back-to-owner trick-ends=last-standing trick-ends=all-passed twos=cut twos=wild twos=high twos=low cut-count=same cut-count=one-less cut-count=one cut-through-demand=false cut-through-demand=true golden-ace=alone golden-ace=with-aces golden-ace=on-singles going-out=continues going-out=closes going-out=president-closes finish-on-two=allowed finish-on-two=first-loses finish-on-two=latest-loses four-in-a-row=nothing four-in-a-row=closes four-in-a-row=anytime revolution=false revolution=true revolution=with-runs seven-forces-eight=false seven-forces-eight=true ten-forces-lower=false ten-forces-lower=true vices-from=4 vices-from=5 exchange=two exchange=one exchange=two-with-vices exchange=none gives-back=any gives-back=worst gives-back=dealt max-players=3 max-players=4 max-players=5 max-players=6 max-players=7 max-players=8 max-players=9 max-players=10 max-players=11 max-players=12 points=places packs=1 packs=2 jokers=0 jokers=1 jokers=2 jokers=3 jokers=4 joker=wild joker=any-card joker=high joker=beats-all ranks=usual master-card=none min-players=3 min-players=2 play-opening-card=false play-opening-card=true more-cards=false more-cards=true runs=none runs=suited runs=any runs-overlap=false runs-overlap=true suit-lock=false suit-lock=true eight-closes=never eight-closes=sets eight-closes=always jack-back=false jack-back=true three-beats-joker=false three-beats-joker=true banned-finish=two banned-finish=any-power downfall=false downfall=true vice-exchange=false vice-exchange=true seating=fixed seating=by-rank seating=by-rank-reversed match-ends=never" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "text json" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__judge)
            opts="-h --on --players --hand --gives --role --full --rules --set --format --lang --polite --ascii --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --on)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --players)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --hand)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --gives)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --role)
                    COMPREPLY=($(compgen -W "president vice-president neutral vice-loser loser" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --rules)
                    COMPREPLY=($(compgen -W "president culo scum daifugo tycoon" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --set)
                    COMPREPLY=($(compgen -W "deck=52 deck=40 deck=48 deck=32 deal=even deal=all first-lead=youngest first-lead=2o first-lead=Qh first-lead=3c first-lead=anyone later-lead=loser later-lead=president later-lead=as-first equal=or-nothing equal=skips equal=allowed equal=forbidden missed-turn=skipped missed-turn=folded pass=folds pass=stays-in must-play=never must-play=on-demand must-play=always trick-ends=all-folded trick-ends=back-to-owner trick-ends=last-standing trick-ends=all-passed twos=cut twos=wild twos=high twos=low cut-count=same cut-count=one-less cut-count=one cut-through-demand=false cut-through-demand=true golden-ace=alone golden-ace=with-aces golden-ace=on-singles going-out=continues going-out=closes going-out=president-closes finish-on-two=allowed finish-on-two=first-loses finish-on-two=latest-loses four-in-a-row=nothing four-in-a-row=closes four-in-a-row=anytime revolution=false revolution=true revolution=with-runs seven-forces-eight=false seven-forces-eight=true ten-forces-lower=false ten-forces-lower=true vices-from=4 vices-from=5 exchange=two exchange=one exchange=two-with-vices exchange=none gives-back=any gives-back=worst gives-back=dealt max-players=3 max-players=4 max-players=5 max-players=6 max-players=7 max-players=8 max-players=9 max-players=10 max-players=11 max-players=12 points=places packs=1 packs=2 jokers=0 jokers=1 jokers=2 jokers=3 jokers=4 joker=wild joker=any-card joker=high joker=beats-all ranks=usual master-card=none min-players=3 min-players=2 play-opening-card=false play-opening-card=true more-cards=false more-cards=true runs=none runs=suited runs=any runs-overlap=false runs-overlap=true suit-lock=false suit-lock=true eight-closes=never eight-closes=sets eight-closes=always jack-back=false jack-back=true three-beats-joker=false three-beats-joker=true banned-finish=two banned-finish=any-power downfall=false downfall=true vice-exchange=false vice-exchange=true seating=fixed seating=by-rank seating=by-rank-reversed match-ends=never" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "text json" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__learn)
            opts="-h --list --lesson --quiz --seed --questions --rules --set --lang --polite --ascii --help president culo president-to-culo culo-to-president scum daifugo tycoon president-tactics culo-tactics differences tactics"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --lesson)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --seed)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --questions)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --rules)
                    COMPREPLY=($(compgen -W "president culo scum daifugo tycoon" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --set)
                    COMPREPLY=($(compgen -W "deck=52 deck=40 deck=48 deck=32 deal=even deal=all first-lead=youngest first-lead=2o first-lead=Qh first-lead=3c first-lead=anyone later-lead=loser later-lead=president later-lead=as-first equal=or-nothing equal=skips equal=allowed equal=forbidden missed-turn=skipped missed-turn=folded pass=folds pass=stays-in must-play=never must-play=on-demand must-play=always trick-ends=all-folded trick-ends=back-to-owner trick-ends=last-standing trick-ends=all-passed twos=cut twos=wild twos=high twos=low cut-count=same cut-count=one-less cut-count=one cut-through-demand=false cut-through-demand=true golden-ace=alone golden-ace=with-aces golden-ace=on-singles going-out=continues going-out=closes going-out=president-closes finish-on-two=allowed finish-on-two=first-loses finish-on-two=latest-loses four-in-a-row=nothing four-in-a-row=closes four-in-a-row=anytime revolution=false revolution=true revolution=with-runs seven-forces-eight=false seven-forces-eight=true ten-forces-lower=false ten-forces-lower=true vices-from=4 vices-from=5 exchange=two exchange=one exchange=two-with-vices exchange=none gives-back=any gives-back=worst gives-back=dealt max-players=3 max-players=4 max-players=5 max-players=6 max-players=7 max-players=8 max-players=9 max-players=10 max-players=11 max-players=12 points=places packs=1 packs=2 jokers=0 jokers=1 jokers=2 jokers=3 jokers=4 joker=wild joker=any-card joker=high joker=beats-all ranks=usual master-card=none min-players=3 min-players=2 play-opening-card=false play-opening-card=true more-cards=false more-cards=true runs=none runs=suited runs=any runs-overlap=false runs-overlap=true suit-lock=false suit-lock=true eight-closes=never eight-closes=sets eight-closes=always jack-back=false jack-back=true three-beats-joker=false three-beats-joker=true banned-finish=two banned-finish=any-power downfall=false downfall=true vice-exchange=false vice-exchange=true seating=fixed seating=by-rank seating=by-rank-reversed match-ends=never" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__man)
            opts="-h --lang --polite --ascii --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__play)
            opts="-h --bots --humans --cards --open --child --pace --rounds --seed --save --rules --set --lang --polite --ascii --help president culo scum daifugo tycoon"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --bots)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --humans)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --cards)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --pace)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --rounds)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --seed)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --save)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --rules)
                    COMPREPLY=($(compgen -W "president culo scum daifugo tycoon" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --set)
                    COMPREPLY=($(compgen -W "deck=52 deck=40 deck=48 deck=32 deal=even deal=all first-lead=youngest first-lead=2o first-lead=Qh first-lead=3c first-lead=anyone later-lead=loser later-lead=president later-lead=as-first equal=or-nothing equal=skips equal=allowed equal=forbidden missed-turn=skipped missed-turn=folded pass=folds pass=stays-in must-play=never must-play=on-demand must-play=always trick-ends=all-folded trick-ends=back-to-owner trick-ends=last-standing trick-ends=all-passed twos=cut twos=wild twos=high twos=low cut-count=same cut-count=one-less cut-count=one cut-through-demand=false cut-through-demand=true golden-ace=alone golden-ace=with-aces golden-ace=on-singles going-out=continues going-out=closes going-out=president-closes finish-on-two=allowed finish-on-two=first-loses finish-on-two=latest-loses four-in-a-row=nothing four-in-a-row=closes four-in-a-row=anytime revolution=false revolution=true revolution=with-runs seven-forces-eight=false seven-forces-eight=true ten-forces-lower=false ten-forces-lower=true vices-from=4 vices-from=5 exchange=two exchange=one exchange=two-with-vices exchange=none gives-back=any gives-back=worst gives-back=dealt max-players=3 max-players=4 max-players=5 max-players=6 max-players=7 max-players=8 max-players=9 max-players=10 max-players=11 max-players=12 points=places packs=1 packs=2 jokers=0 jokers=1 jokers=2 jokers=3 jokers=4 joker=wild joker=any-card joker=high joker=beats-all ranks=usual master-card=none min-players=3 min-players=2 play-opening-card=false play-opening-card=true more-cards=false more-cards=true runs=none runs=suited runs=any runs-overlap=false runs-overlap=true suit-lock=false suit-lock=true eight-closes=never eight-closes=sets eight-closes=always jack-back=false jack-back=true three-beats-joker=false three-beats-joker=true banned-finish=two banned-finish=any-power downfall=false downfall=true vice-exchange=false vice-exchange=true seating=fixed seating=by-rank seating=by-rank-reversed match-ends=never" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__puzzle)
            opts="-o -h --player --level --theme --seed --count --rules --set --format --output --lang --polite --ascii --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --player)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --level)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --theme)
                    COMPREPLY=($(compgen -W "keep-the-lead lead-what-they-cannot-answer shed-the-two split-a-set bind-or-skip spend-a-wild keep-an-answer pass-on-purpose" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --seed)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --count)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --rules)
                    COMPREPLY=($(compgen -W "president culo scum daifugo tycoon" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --set)
                    COMPREPLY=($(compgen -W "deck=52 deck=40 deck=48 deck=32 deal=even deal=all first-lead=youngest first-lead=2o first-lead=Qh first-lead=3c first-lead=anyone later-lead=loser later-lead=president later-lead=as-first equal=or-nothing equal=skips equal=allowed equal=forbidden missed-turn=skipped missed-turn=folded pass=folds pass=stays-in must-play=never must-play=on-demand must-play=always trick-ends=all-folded trick-ends=back-to-owner trick-ends=last-standing trick-ends=all-passed twos=cut twos=wild twos=high twos=low cut-count=same cut-count=one-less cut-count=one cut-through-demand=false cut-through-demand=true golden-ace=alone golden-ace=with-aces golden-ace=on-singles going-out=continues going-out=closes going-out=president-closes finish-on-two=allowed finish-on-two=first-loses finish-on-two=latest-loses four-in-a-row=nothing four-in-a-row=closes four-in-a-row=anytime revolution=false revolution=true revolution=with-runs seven-forces-eight=false seven-forces-eight=true ten-forces-lower=false ten-forces-lower=true vices-from=4 vices-from=5 exchange=two exchange=one exchange=two-with-vices exchange=none gives-back=any gives-back=worst gives-back=dealt max-players=3 max-players=4 max-players=5 max-players=6 max-players=7 max-players=8 max-players=9 max-players=10 max-players=11 max-players=12 points=places packs=1 packs=2 jokers=0 jokers=1 jokers=2 jokers=3 jokers=4 joker=wild joker=any-card joker=high joker=beats-all ranks=usual master-card=none min-players=3 min-players=2 play-opening-card=false play-opening-card=true more-cards=false more-cards=true runs=none runs=suited runs=any runs-overlap=false runs-overlap=true suit-lock=false suit-lock=true eight-closes=never eight-closes=sets eight-closes=always jack-back=false jack-back=true three-beats-joker=false three-beats-joker=true banned-finish=two banned-finish=any-power downfall=false downfall=true vice-exchange=false vice-exchange=true seating=fixed seating=by-rank seating=by-rank-reversed match-ends=never" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "text json" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --output)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                -o)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__record)
            opts="-h --players --quick --date --rules --set --lang --polite --ascii --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --players)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --date)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --rules)
                    COMPREPLY=($(compgen -W "president culo scum daifugo tycoon" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --set)
                    COMPREPLY=($(compgen -W "deck=52 deck=40 deck=48 deck=32 deal=even deal=all first-lead=youngest first-lead=2o first-lead=Qh first-lead=3c first-lead=anyone later-lead=loser later-lead=president later-lead=as-first equal=or-nothing equal=skips equal=allowed equal=forbidden missed-turn=skipped missed-turn=folded pass=folds pass=stays-in must-play=never must-play=on-demand must-play=always trick-ends=all-folded trick-ends=back-to-owner trick-ends=last-standing trick-ends=all-passed twos=cut twos=wild twos=high twos=low cut-count=same cut-count=one-less cut-count=one cut-through-demand=false cut-through-demand=true golden-ace=alone golden-ace=with-aces golden-ace=on-singles going-out=continues going-out=closes going-out=president-closes finish-on-two=allowed finish-on-two=first-loses finish-on-two=latest-loses four-in-a-row=nothing four-in-a-row=closes four-in-a-row=anytime revolution=false revolution=true revolution=with-runs seven-forces-eight=false seven-forces-eight=true ten-forces-lower=false ten-forces-lower=true vices-from=4 vices-from=5 exchange=two exchange=one exchange=two-with-vices exchange=none gives-back=any gives-back=worst gives-back=dealt max-players=3 max-players=4 max-players=5 max-players=6 max-players=7 max-players=8 max-players=9 max-players=10 max-players=11 max-players=12 points=places packs=1 packs=2 jokers=0 jokers=1 jokers=2 jokers=3 jokers=4 joker=wild joker=any-card joker=high joker=beats-all ranks=usual master-card=none min-players=3 min-players=2 play-opening-card=false play-opening-card=true more-cards=false more-cards=true runs=none runs=suited runs=any runs-overlap=false runs-overlap=true suit-lock=false suit-lock=true eight-closes=never eight-closes=sets eight-closes=always jack-back=false jack-back=true three-beats-joker=false three-beats-joker=true banned-finish=two banned-finish=any-power downfall=false downfall=true vice-exchange=false vice-exchange=true seating=fixed seating=by-rank seating=by-rank-reversed match-ends=never" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__replay)
            opts="-q -o -h --sample --round --quiet --step --rules --set --format --output --lang --polite --ascii --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --sample)
                    COMPREPLY=($(compgen -W "culo culo-open daifugo president president-open scum tycoon" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --round)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --rules)
                    COMPREPLY=($(compgen -W "president culo scum daifugo tycoon" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --set)
                    COMPREPLY=($(compgen -W "deck=52 deck=40 deck=48 deck=32 deal=even deal=all first-lead=youngest first-lead=2o first-lead=Qh first-lead=3c first-lead=anyone later-lead=loser later-lead=president later-lead=as-first equal=or-nothing equal=skips equal=allowed equal=forbidden missed-turn=skipped missed-turn=folded pass=folds pass=stays-in must-play=never must-play=on-demand must-play=always trick-ends=all-folded trick-ends=back-to-owner trick-ends=last-standing trick-ends=all-passed twos=cut twos=wild twos=high twos=low cut-count=same cut-count=one-less cut-count=one cut-through-demand=false cut-through-demand=true golden-ace=alone golden-ace=with-aces golden-ace=on-singles going-out=continues going-out=closes going-out=president-closes finish-on-two=allowed finish-on-two=first-loses finish-on-two=latest-loses four-in-a-row=nothing four-in-a-row=closes four-in-a-row=anytime revolution=false revolution=true revolution=with-runs seven-forces-eight=false seven-forces-eight=true ten-forces-lower=false ten-forces-lower=true vices-from=4 vices-from=5 exchange=two exchange=one exchange=two-with-vices exchange=none gives-back=any gives-back=worst gives-back=dealt max-players=3 max-players=4 max-players=5 max-players=6 max-players=7 max-players=8 max-players=9 max-players=10 max-players=11 max-players=12 points=places packs=1 packs=2 jokers=0 jokers=1 jokers=2 jokers=3 jokers=4 joker=wild joker=any-card joker=high joker=beats-all ranks=usual master-card=none min-players=3 min-players=2 play-opening-card=false play-opening-card=true more-cards=false more-cards=true runs=none runs=suited runs=any runs-overlap=false runs-overlap=true suit-lock=false suit-lock=true eight-closes=never eight-closes=sets eight-closes=always jack-back=false jack-back=true three-beats-joker=false three-beats-joker=true banned-finish=two banned-finish=any-power downfall=false downfall=true vice-exchange=false vice-exchange=true seating=fixed seating=by-rank seating=by-rank-reversed match-ends=never" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "text json html" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --output)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                -o)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__review)
            opts="-o -h --player --round --top --seed --figures --rules --set --format --output --lang --polite --ascii --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --player)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --round)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --top)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --seed)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --rules)
                    COMPREPLY=($(compgen -W "president culo scum daifugo tycoon" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --set)
                    COMPREPLY=($(compgen -W "deck=52 deck=40 deck=48 deck=32 deal=even deal=all first-lead=youngest first-lead=2o first-lead=Qh first-lead=3c first-lead=anyone later-lead=loser later-lead=president later-lead=as-first equal=or-nothing equal=skips equal=allowed equal=forbidden missed-turn=skipped missed-turn=folded pass=folds pass=stays-in must-play=never must-play=on-demand must-play=always trick-ends=all-folded trick-ends=back-to-owner trick-ends=last-standing trick-ends=all-passed twos=cut twos=wild twos=high twos=low cut-count=same cut-count=one-less cut-count=one cut-through-demand=false cut-through-demand=true golden-ace=alone golden-ace=with-aces golden-ace=on-singles going-out=continues going-out=closes going-out=president-closes finish-on-two=allowed finish-on-two=first-loses finish-on-two=latest-loses four-in-a-row=nothing four-in-a-row=closes four-in-a-row=anytime revolution=false revolution=true revolution=with-runs seven-forces-eight=false seven-forces-eight=true ten-forces-lower=false ten-forces-lower=true vices-from=4 vices-from=5 exchange=two exchange=one exchange=two-with-vices exchange=none gives-back=any gives-back=worst gives-back=dealt max-players=3 max-players=4 max-players=5 max-players=6 max-players=7 max-players=8 max-players=9 max-players=10 max-players=11 max-players=12 points=places packs=1 packs=2 jokers=0 jokers=1 jokers=2 jokers=3 jokers=4 joker=wild joker=any-card joker=high joker=beats-all ranks=usual master-card=none min-players=3 min-players=2 play-opening-card=false play-opening-card=true more-cards=false more-cards=true runs=none runs=suited runs=any runs-overlap=false runs-overlap=true suit-lock=false suit-lock=true eight-closes=never eight-closes=sets eight-closes=always jack-back=false jack-back=true three-beats-joker=false three-beats-joker=true banned-finish=two banned-finish=any-power downfall=false downfall=true vice-exchange=false vice-exchange=true seating=fixed seating=by-rank seating=by-rank-reversed match-ends=never" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "text json" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --output)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                -o)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__rules)
            opts="-o -h --options --diff --infer --max-changes --setup --players --rules --set --format --output --lang --polite --ascii --help sitting-out missed-turn pass golden-ace cut four-in-a-row lead equal lower higher round-over no-cards-left not-in-deck skipped folded out-of-turn must-lead must-play not-in-hand impossible-card golden-ace-alone mixed-ranks bad-wild wrong-count or-nothing seven-forces-eight ten-forces-lower too-low equal-forbidden bad-deal no-exchange exchange-count exchange-best exchange-worst kept-best kept-worst wrong-opener wrong-order joker three-beats-joker eight-closes joker-alone opening-card wrong-shape suit-lock deck deal first-lead later-lead trick-ends twos cut-count cut-through-demand going-out finish-on-two revolution vices-from exchange gives-back max-players points packs jokers ranks master-card min-players play-opening-card more-cards runs runs-overlap jack-back banned-finish downfall vice-exchange seating match-ends president culo scum daifugo tycoon"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --diff)
                    COMPREPLY=($(compgen -W "president culo scum daifugo tycoon" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --infer)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --max-changes)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --setup)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --players)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --rules)
                    COMPREPLY=($(compgen -W "president culo scum daifugo tycoon" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --set)
                    COMPREPLY=($(compgen -W "deck=52 deck=40 deck=48 deck=32 deal=even deal=all first-lead=youngest first-lead=2o first-lead=Qh first-lead=3c first-lead=anyone later-lead=loser later-lead=president later-lead=as-first equal=or-nothing equal=skips equal=allowed equal=forbidden missed-turn=skipped missed-turn=folded pass=folds pass=stays-in must-play=never must-play=on-demand must-play=always trick-ends=all-folded trick-ends=back-to-owner trick-ends=last-standing trick-ends=all-passed twos=cut twos=wild twos=high twos=low cut-count=same cut-count=one-less cut-count=one cut-through-demand=false cut-through-demand=true golden-ace=alone golden-ace=with-aces golden-ace=on-singles going-out=continues going-out=closes going-out=president-closes finish-on-two=allowed finish-on-two=first-loses finish-on-two=latest-loses four-in-a-row=nothing four-in-a-row=closes four-in-a-row=anytime revolution=false revolution=true revolution=with-runs seven-forces-eight=false seven-forces-eight=true ten-forces-lower=false ten-forces-lower=true vices-from=4 vices-from=5 exchange=two exchange=one exchange=two-with-vices exchange=none gives-back=any gives-back=worst gives-back=dealt max-players=3 max-players=4 max-players=5 max-players=6 max-players=7 max-players=8 max-players=9 max-players=10 max-players=11 max-players=12 points=places packs=1 packs=2 jokers=0 jokers=1 jokers=2 jokers=3 jokers=4 joker=wild joker=any-card joker=high joker=beats-all ranks=usual master-card=none min-players=3 min-players=2 play-opening-card=false play-opening-card=true more-cards=false more-cards=true runs=none runs=suited runs=any runs-overlap=false runs-overlap=true suit-lock=false suit-lock=true eight-closes=never eight-closes=sets eight-closes=always jack-back=false jack-back=true three-beats-joker=false three-beats-joker=true banned-finish=two banned-finish=any-power downfall=false downfall=true vice-exchange=false vice-exchange=true seating=fixed seating=by-rank seating=by-rank-reversed match-ends=never" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "text json markdown html" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --output)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                -o)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__sample)
            opts="-o -h --output --lang --polite --ascii --help culo culo-open daifugo president president-open scum tycoon"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --output)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                -o)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__schema)
            opts="-o -h --output --lang --polite --ascii --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --output)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                -o)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__score)
            opts="-o -h --from --to --player --rules --set --format --output --lang --polite --ascii --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --from)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --to)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --player)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --rules)
                    COMPREPLY=($(compgen -W "president culo scum daifugo tycoon" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --set)
                    COMPREPLY=($(compgen -W "deck=52 deck=40 deck=48 deck=32 deal=even deal=all first-lead=youngest first-lead=2o first-lead=Qh first-lead=3c first-lead=anyone later-lead=loser later-lead=president later-lead=as-first equal=or-nothing equal=skips equal=allowed equal=forbidden missed-turn=skipped missed-turn=folded pass=folds pass=stays-in must-play=never must-play=on-demand must-play=always trick-ends=all-folded trick-ends=back-to-owner trick-ends=last-standing trick-ends=all-passed twos=cut twos=wild twos=high twos=low cut-count=same cut-count=one-less cut-count=one cut-through-demand=false cut-through-demand=true golden-ace=alone golden-ace=with-aces golden-ace=on-singles going-out=continues going-out=closes going-out=president-closes finish-on-two=allowed finish-on-two=first-loses finish-on-two=latest-loses four-in-a-row=nothing four-in-a-row=closes four-in-a-row=anytime revolution=false revolution=true revolution=with-runs seven-forces-eight=false seven-forces-eight=true ten-forces-lower=false ten-forces-lower=true vices-from=4 vices-from=5 exchange=two exchange=one exchange=two-with-vices exchange=none gives-back=any gives-back=worst gives-back=dealt max-players=3 max-players=4 max-players=5 max-players=6 max-players=7 max-players=8 max-players=9 max-players=10 max-players=11 max-players=12 points=places packs=1 packs=2 jokers=0 jokers=1 jokers=2 jokers=3 jokers=4 joker=wild joker=any-card joker=high joker=beats-all ranks=usual master-card=none min-players=3 min-players=2 play-opening-card=false play-opening-card=true more-cards=false more-cards=true runs=none runs=suited runs=any runs-overlap=false runs-overlap=true suit-lock=false suit-lock=true eight-closes=never eight-closes=sets eight-closes=always jack-back=false jack-back=true three-beats-joker=false three-beats-joker=true banned-finish=two banned-finish=any-power downfall=false downfall=true vice-exchange=false vice-exchange=true seating=fixed seating=by-rank seating=by-rank-reversed match-ends=never" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "text json csv markdown html chat xlsx" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --output)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                -o)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__simulate)
            opts="-o -h --rules --set --versus --versus-set --bots --rounds --seed --no-roles --threads --format --output --lang --polite --ascii --help president culo scum daifugo tycoon"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --rules)
                    COMPREPLY=($(compgen -W "president culo scum daifugo tycoon" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --set)
                    COMPREPLY=($(compgen -W "deck=52 deck=40 deck=48 deck=32 deal=even deal=all first-lead=youngest first-lead=2o first-lead=Qh first-lead=3c first-lead=anyone later-lead=loser later-lead=president later-lead=as-first equal=or-nothing equal=skips equal=allowed equal=forbidden missed-turn=skipped missed-turn=folded pass=folds pass=stays-in must-play=never must-play=on-demand must-play=always trick-ends=all-folded trick-ends=back-to-owner trick-ends=last-standing trick-ends=all-passed twos=cut twos=wild twos=high twos=low cut-count=same cut-count=one-less cut-count=one cut-through-demand=false cut-through-demand=true golden-ace=alone golden-ace=with-aces golden-ace=on-singles going-out=continues going-out=closes going-out=president-closes finish-on-two=allowed finish-on-two=first-loses finish-on-two=latest-loses four-in-a-row=nothing four-in-a-row=closes four-in-a-row=anytime revolution=false revolution=true revolution=with-runs seven-forces-eight=false seven-forces-eight=true ten-forces-lower=false ten-forces-lower=true vices-from=4 vices-from=5 exchange=two exchange=one exchange=two-with-vices exchange=none gives-back=any gives-back=worst gives-back=dealt max-players=3 max-players=4 max-players=5 max-players=6 max-players=7 max-players=8 max-players=9 max-players=10 max-players=11 max-players=12 points=places packs=1 packs=2 jokers=0 jokers=1 jokers=2 jokers=3 jokers=4 joker=wild joker=any-card joker=high joker=beats-all ranks=usual master-card=none min-players=3 min-players=2 play-opening-card=false play-opening-card=true more-cards=false more-cards=true runs=none runs=suited runs=any runs-overlap=false runs-overlap=true suit-lock=false suit-lock=true eight-closes=never eight-closes=sets eight-closes=always jack-back=false jack-back=true three-beats-joker=false three-beats-joker=true banned-finish=two banned-finish=any-power downfall=false downfall=true vice-exchange=false vice-exchange=true seating=fixed seating=by-rank seating=by-rank-reversed match-ends=never" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --versus)
                    COMPREPLY=($(compgen -W "president culo scum daifugo tycoon" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --versus-set)
                    COMPREPLY=($(compgen -W "deck=52 deck=40 deck=48 deck=32 deal=even deal=all first-lead=youngest first-lead=2o first-lead=Qh first-lead=3c first-lead=anyone later-lead=loser later-lead=president later-lead=as-first equal=or-nothing equal=skips equal=allowed equal=forbidden missed-turn=skipped missed-turn=folded pass=folds pass=stays-in must-play=never must-play=on-demand must-play=always trick-ends=all-folded trick-ends=back-to-owner trick-ends=last-standing trick-ends=all-passed twos=cut twos=wild twos=high twos=low cut-count=same cut-count=one-less cut-count=one cut-through-demand=false cut-through-demand=true golden-ace=alone golden-ace=with-aces golden-ace=on-singles going-out=continues going-out=closes going-out=president-closes finish-on-two=allowed finish-on-two=first-loses finish-on-two=latest-loses four-in-a-row=nothing four-in-a-row=closes four-in-a-row=anytime revolution=false revolution=true revolution=with-runs seven-forces-eight=false seven-forces-eight=true ten-forces-lower=false ten-forces-lower=true vices-from=4 vices-from=5 exchange=two exchange=one exchange=two-with-vices exchange=none gives-back=any gives-back=worst gives-back=dealt max-players=3 max-players=4 max-players=5 max-players=6 max-players=7 max-players=8 max-players=9 max-players=10 max-players=11 max-players=12 points=places packs=1 packs=2 jokers=0 jokers=1 jokers=2 jokers=3 jokers=4 joker=wild joker=any-card joker=high joker=beats-all ranks=usual master-card=none min-players=3 min-players=2 play-opening-card=false play-opening-card=true more-cards=false more-cards=true runs=none runs=suited runs=any runs-overlap=false runs-overlap=true suit-lock=false suit-lock=true eight-closes=never eight-closes=sets eight-closes=always jack-back=false jack-back=true three-beats-joker=false three-beats-joker=true banned-finish=two banned-finish=any-power downfall=false downfall=true vice-exchange=false vice-exchange=true seating=fixed seating=by-rank seating=by-rank-reversed match-ends=never" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --bots)
                    COMPREPLY=($(compgen -W "random greedy expert careful bold fickle coach fox owl wolf showy stingy hasty generous tidy" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --rounds)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --seed)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --threads)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "text json" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --output)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                -o)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        president__subcmd__table)
            opts="-h --name --players --alias --rules --set --lang --polite --ascii --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --name)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --players)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --alias)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --rules)
                    COMPREPLY=($(compgen -W "president culo scum daifugo tycoon" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --set)
                    COMPREPLY=($(compgen -W "deck=52 deck=40 deck=48 deck=32 deal=even deal=all first-lead=youngest first-lead=2o first-lead=Qh first-lead=3c first-lead=anyone later-lead=loser later-lead=president later-lead=as-first equal=or-nothing equal=skips equal=allowed equal=forbidden missed-turn=skipped missed-turn=folded pass=folds pass=stays-in must-play=never must-play=on-demand must-play=always trick-ends=all-folded trick-ends=back-to-owner trick-ends=last-standing trick-ends=all-passed twos=cut twos=wild twos=high twos=low cut-count=same cut-count=one-less cut-count=one cut-through-demand=false cut-through-demand=true golden-ace=alone golden-ace=with-aces golden-ace=on-singles going-out=continues going-out=closes going-out=president-closes finish-on-two=allowed finish-on-two=first-loses finish-on-two=latest-loses four-in-a-row=nothing four-in-a-row=closes four-in-a-row=anytime revolution=false revolution=true revolution=with-runs seven-forces-eight=false seven-forces-eight=true ten-forces-lower=false ten-forces-lower=true vices-from=4 vices-from=5 exchange=two exchange=one exchange=two-with-vices exchange=none gives-back=any gives-back=worst gives-back=dealt max-players=3 max-players=4 max-players=5 max-players=6 max-players=7 max-players=8 max-players=9 max-players=10 max-players=11 max-players=12 points=places packs=1 packs=2 jokers=0 jokers=1 jokers=2 jokers=3 jokers=4 joker=wild joker=any-card joker=high joker=beats-all ranks=usual master-card=none min-players=3 min-players=2 play-opening-card=false play-opening-card=true more-cards=false more-cards=true runs=none runs=suited runs=any runs-overlap=false runs-overlap=true suit-lock=false suit-lock=true eight-closes=never eight-closes=sets eight-closes=always jack-back=false jack-back=true three-beats-joker=false three-beats-joker=true banned-finish=two banned-finish=any-power downfall=false downfall=true vice-exchange=false vice-exchange=true seating=fixed seating=by-rank seating=by-rank-reversed match-ends=never" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -W "en fr es" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
    esac
}

if [[ "${BASH_VERSINFO[0]}" -eq 4 && "${BASH_VERSINFO[1]}" -ge 4 || "${BASH_VERSINFO[0]}" -gt 4 ]]; then
    complete -F _president -o nosort -o bashdefault -o default president
else
    complete -F _president -o bashdefault -o default president
fi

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
        --diff|--rules|--versus)
            compopt -o filenames 2> /dev/null
            while IFS= read -r offer; do COMPREPLY+=("$offer"); done < <(compgen -f -- "$2")
            ;;
    esac
}

complete -F _president_whole_words -o bashdefault -o default president

# shellcheck shell=bash
# Completion for xbomb(1).

_xbomb() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words
    # bash splits mode=easy into three words.
    if [[ $current == = ]]; then
        current='' previous=-$previous
    elif [[ $previous == = ]]; then
        previous=-${COMP_WORDS[COMP_CWORD - 2]}
    fi
    while [[ $previous == --* ]]; do
        previous=${previous#-}
    done
    case $previous in
    -mode) words='easy medium difficult beginner intermediate expert hex-easy hex-medium hex-hard' ;;
    -logic) words='simple pairs deep any' ;;
    -theme) words='classic light dark contrast' ;;
    -board | -analyse | -analyze | -import | -replay | -review | -convert | -output | -fn | -font)
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -- "$current")
        return
        ;;
    -width | -height | -mines | -bombs | -zero | -seed | -player | -scale | -display | -geometry | -name | -title | \
        -background | -bg | -foreground | -fg | -bordercolor | -bd | -borderwidth | -bw | -xrm | -deal | \
        -puzzles | -rating | -autoplay | -first | -selectionTimeout | -xnllanguage | -xtsessionID) words='' ;;
    *) words='-hexagon -square -triangle -1 -2 -3 -mode -width -height -mines -bombs -noguess +noguess -fair -seed
        -board -cheat -player -theme -scale -display -geometry -name -title -iconic -background -bg
        -foreground -fg -font -fn -reverse -rv +rv -bordercolor -bd -borderwidth -bw -xrm -hiscore -import
        -resources -analyse -analyze -zero -hint -explain -logic -learn -replay -review -convert -output -history -coach
        -opening +opening -clicks -train -puzzles -rating -deal -autoplay -first -json -help -version -synchronous
        +synchronous -selectionTimeout -xnllanguage -xtsessionID' ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _xbomb xbomb

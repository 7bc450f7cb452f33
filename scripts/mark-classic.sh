#!/bin/sh
# Tries students' programs on the classic game's transcripts and on the usual mistakes, and says
# who passed what. docs/classic.md lists the checks.
set -u
export LC_ALL=C

usage='usage: mark-classic.sh [-t SECONDS] PROGRAM...'
transcripts=$(dirname "$0")/../tests/fixtures
seconds=2

die() {
    printf 'mark-classic.sh: %s\n' "$1" >&2
    exit 2
}

# Runs $program on $work/in, and sets $status. macOS has no `timeout`, hence the watchdog.
run() {
    rm -f "$work/late"
    (
        # A flood stops at 200 blocks, and whatever the program starts cannot spin for ever.
        # shellcheck disable=SC3045 # dash, bash and busybox all have -c and -t
        { ulimit -f 200; ulimit -c 0; ulimit -t $((seconds + 1)); }
        cd "$work/desk" && exec "$program"
    ) <"$work/in" >"$work/out" 2>"$work/err" &
    student=$!
    (sleep "$seconds" && : >"$work/late" && kill -9 "$student") >/dev/null &
    watchdog=$!
    wait "$student"
    status=$?
    kill -9 "$watchdog"
    wait "$watchdog"
} 2>/dev/null

# Prints the first line of $work/expected that the output lacks. With all spacing taken out, each
# line must come next in the output, but an answer need not. The line MESSAGE stands for any words
# before the next question, or on standard error.
compare() {
    tr -d '[:space:]\000' <"$work/out" >"$work/squeezed"
    awk -v complained="$(wc -c <"$work/err")" '
        function take(text) {
            gsub(/[ \r]/, "", text)
            if (substr(rest, 1, length(text)) != text) return 0
            rest = substr(rest, length(text) + 1)
            return 1
        }
        function fail(reason) { print reason; failed = 1; exit }
        FILENAME == ARGV[1] { rest = $0; next }
        $0 == "MESSAGE" {
            size = match(rest, /Player[12](,pleaseenteranumber|choosesposition)/) - 1
            if (size < 0) size = length(rest)
            if (substr(rest, size + 8, 7) == "chooses") fail("took it for a move")
            if (size == 0 && complained + 0 == 0) fail("gave no message")
            rest = substr(rest, size + 1)
            next
        }
        {
            answer = ""
            if (at = index($0, "): ")) { answer = substr($0, at + 3); $0 = substr($0, 1, at + 1) }
            if (!take($0)) fail("expected \"" $0 "\"" (typed ? " after typing" typed : ""))
            take(answer)
            if (answer != "") typed = typed " " answer
        }
        END { if (!failed && rest != "") print "went on when it should have ended" }
    ' "$work/squeezed" "$work/expected" || echo 'its output could not be compared'
}

# Types the answers in $work/expected. $1 names the check, and $2 is the exit status, if it matters.
check() {
    sed -n 's/.*): \(..*\)/\1/p' "$work/expected" >"$work/in"
    run
    if [ "$(cat "$work/out" "$work/err" | wc -c)" -ge 100000 ]; then
        fault='printed without end'
    elif [ -e "$work/late" ]; then
        fault="still running after $seconds s"
    elif [ "$status" -gt 128 ] && [ "$status" -lt 160 ]; then
        fault="crashed (signal $((status - 128)))"
    else
        fault=$(compare)
        [ -n "$fault" ] || [ "$status" = "${2:-$status}" ] || fault="exit status $status, not $2"
    fi
    checks=$((checks + 1))
    if [ -z "$fault" ]; then
        passed=$((passed + 1))
    else
        printf '  failed %s: %s\n' "$1" "$fault"
    fi
}

# Line 19 of a transcript is player 2's first question. Prints the game up to there, with $1 typed.
mistake() {
    sed -n "1,18p; 19s/): .*/): $1/p" "$transcripts/classic-player-1-wins.txt"
    echo MESSAGE
}

check_all() {
    for game in player-1-wins player-2-wins draw last-square-wins; do
        cat "$transcripts/classic-$game.txt" >"$work/expected" || die "cannot read a transcript"
        check "$game"
    done
    for answer in a 5x 0 12 1; do
        { mistake "$answer"; sed 1,18d "$transcripts/classic-player-1-wins.txt"; } >"$work/expected"
        if [ "$answer" = 1 ]; then check taken-position; else check "answer-$answer"; fi
    done
    mistake '' >"$work/expected"
    check end-of-input 1
}

case ${1:-} in
-h | --help) echo "$usage" && exit ;;
-t) [ $# -ge 2 ] || die "$usage"; seconds=$2; shift 2 ;;
esac
case $seconds in '' | 0* | *[!0-9]*) die "-t takes a whole number of seconds, 1 or more" ;; esac
[ $# -gt 0 ] || die "$usage"
[ -d "$transcripts" ] || die "the transcripts are not in $transcripts: run this script where it was installed"

work=$(mktemp -d) || die 'cannot make a temporary folder'
student='' watchdog=''
trap 'rm -rf "$work"' EXIT
trap 'kill -9 "$student" "$watchdog" 2>/dev/null; exit 2' HUP INT TERM
trap 'exit 2' PIPE
mkdir "$work/desk" || exit 2

result=0
for name; do
    case $name in /*) program=$name ;; *) program=$PWD/$name ;; esac
    if [ -f "$program" ] && [ -x "$program" ]; then
        checks=0 passed=0
        check_all >"$work/faults"
        printf '%s: passed %d of %d\n' "$name" "$passed" "$checks"
        cat "$work/faults"
        [ "$passed" = "$checks" ] || result=1
    else
        printf '%s: not a program (is it compiled?)\n' "$name"
        result=1
    fi
done
exit "$result"

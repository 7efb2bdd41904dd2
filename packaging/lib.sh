# shellcheck shell=bash
# What the packaging scripts share, on top of scripts/lib.

# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/lib/common.sh"

version=$(sed -n 's/^project(FowlPlay VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
[[ -n $version ]] || fail "CMakeLists.txt states no version."

# Prints the address and the name of the Debian release that this system's apt installs from.
debian_source() {
    local release found
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # apt-get expands these, not the shell.
    found=$(apt-get indextargets --format '$(REPO_URI) $(CODENAME)' \
        'Created-By: Packages' 'Origin: Debian' 'Component: main' "Codename: $release")
    [[ -n $found ]] || fail "This needs Debian, with current package lists: run apt-get update."
    head -n 1 <<<"$found"
}

# play_transcripts COMMAND... plays the games in tests/console/transcripts, and compares every byte.
play_transcripts() {
    local file name
    for file in "$root"/tests/console/transcripts/*.txt; do
        name=$(basename "$file" .txt)
        sed -n 's/.*«\(.*\)»$/\1/p' "$file" | "$@" --lang "${name##*.}" |
            cmp - <(perl -0777 -pe 's/.*\n//; ($menu) = /((?:.*\n){4}.*)/;
                s/\[menu\]/$menu/g; s/«.*»\n//g' "$file") ||
            fail "The game $name was not played as its transcript says."
    done
    say "The console edition played every transcript exactly."
}

# Makes the folder $scratch. It is removed, and the script's background jobs are ended, on exit.
make_scratch() {
    scratch=$(mktemp -d)
    trap remove_scratch EXIT
}

remove_scratch() {
    local job
    for job in $(jobs -p); do
        kill "$job" 2>/dev/null || true
    done
    rm -rf --one-file-system "$scratch"
}

# wait_until DESCRIPTION COMMAND...
wait_until() {
    local deadline=$((SECONDS + 180))
    until "${@:2}" &>/dev/null; do
        ((SECONDS < deadline)) || fail "Gave up waiting for $1."
        sleep 1
    done
}

# Starts a virtual X display, for as long as the script runs.
start_display() {
    install_missing xvfb xdotool imagemagick
    export DISPLAY=${FOWL_DISPLAY:-:85}
    Xvfb "$DISPLAY" -screen 0 1366x800x24 -noreset -displayfd 3 3>"$scratch/display" &
    wait_until "display $DISPLAY (FOWL_DISPLAY names another)" test -s "$scratch/display"
}

is_painted() {
    import -window root "$1" && (($(identify -format %k "$1") > $2))
}

# photograph TITLE NAME [COLOURS] waits until the window has been painted in more than that many
# colours, and saves dist/proof/NAME.png.
photograph() {
    local picture=$root/dist/proof/$2.png
    mkdir -p "${picture%/*}"
    wait_until "a window named $1" env LC_ALL=C.UTF-8 xdotool search --onlyvisible --name "$1"
    wait_until "the window to be painted" is_painted "$picture" "${3:-2000}"
    sleep 2
    import -window root "$picture"
    say "Look at $picture"
}

# put_released_data FOLDER RELEASE fills a player's data folder with files that release 1 or 2 wrote.
# Release 2's has a game in progress in each style.
put_released_data() {
    local samples=$root/tests/storage/samples
    rm -rf --one-file-system "$1"
    install -D -m 644 -t "$1" "$samples"/v1/{settings.ini,scores.json}
    if (($2 == 1)); then
        install -D -m 644 -t "$1" "$samples/v1/party.json"
        install -D -m 644 -t "$1/playing" "$samples"/v1/{unfinished-game,game-with-bots}.json
        install -D -m 644 -t "$1/finished" "$samples"/v1/{finished-game,chores-game}.json
    else
        install -D -m 644 -t "$1" "$samples/v2/groups.json"
        install -D -m 644 -t "$1/playing" "$samples"/v2/in-a-chore.json \
            "$samples"/v2/cases/{take-back-peek,moderator-counter}.json
        install -D -m 644 -t "$1/finished" "$samples/v2/finished-game.json"
    fi
}

# A game is written as version 3 with its next move.
enter_makes_a_move() {
    LC_ALL=C.UTF-8 xdotool search --onlyvisible --name 오리무중 windowfocus key Return
    grep -rqE '"version": ?3' "$1/playing"
}

# open_released_games FOLDER SEEN_AS COMMAND... has the console edition, to which the folder is SEEN_AS,
# replay each finished game and play each of the others to its end.
open_released_games() {
    local file
    for file in "$1"/finished/*.json; do
        "${@:3}" replay "$2/finished/${file##*/}" >/dev/null || fail "$file does not open."
    done
    for file in "$1"/playing/*.json; do
        "${@:3}" simulate --games 1 --from "$2/playing/${file##*/}" >/dev/null || fail "$file does not go on."
    done
}

# play_on_released_data FOLDER NAME resumes a game in a window that was opened with no options.
# Only the stored settings can have made its title Korean.
play_on_released_data() {
    local kept games
    kept=$(cat "$1"/scores.json "$1"/finished/*.json | cksum)
    games=$(find "$1/playing" -name '*.json' | wc -l)
    photograph 오리무중 "$2-title"
    wait_until "a move in a released game" enter_makes_a_move "$1"
    sleep 10 # Any bots in it talk.
    photograph 오리무중 "$2-game" 500
    LC_ALL=C.UTF-8 xdotool search --onlyvisible --name 오리무중 >/dev/null || fail "The game has ended."
    [[ $(cat "$1"/scores.json "$1"/finished/*.json | cksum) == "$kept" ]] || fail "A stored file was changed."
    [[ $(find "$1/playing" -name '*.json' | wc -l) == "$games" && -z $(find "$1" -name '*.kept*') ]] ||
        fail "A released file was set aside."
    say "A released game was played on."
}

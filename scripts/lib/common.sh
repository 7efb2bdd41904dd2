# shellcheck shell=bash
# What every script needs: the project's root, messages, and building with a CMake preset.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck disable=SC2034 # For the scripts that read this file.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/fowlplay
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "$*"
    exit 1
}

# build PRESET [options for cmake --build]
build() (
    local preset=$1
    shift
    cd "$root" || exit
    # The variable, unlike -G, leaves a folder that was configured by hand with its own generator.
    if command -v ninja >/dev/null; then
        export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
    fi
    # CMake writes its warnings and errors to stderr.
    cmake --preset "$preset" >/dev/null || fail "The build could not be configured. $(needs)"
    cmake --build --preset "$preset" --parallel "$jobs" "$@"
)

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

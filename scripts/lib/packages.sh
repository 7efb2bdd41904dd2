# shellcheck shell=bash
# Installs what the project needs on Debian and Ubuntu, and names it on other systems.

needs() {
    cat <<'TEXT'
Fowl Play needs:
  a C++20 compiler (GCC 12, Clang 14 or later), and CMake 3.22 or later
  Qt 6.4 or later: Widgets, Test, D-Bus (on Linux), the Linguist tools and Qt's own translations
  for sound, and optional: libpulse on Linux, or else Qt Multimedia
  for the voice, and optional: libspeechd and Speech Dispatcher on Linux, or else Qt TextToSpeech
  rsvg-convert, from librsvg, and for a quicker start, optipng
  a font with Hangul, such as Nanum Gothic
TEXT
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Installs those of the given Debian packages that are missing.
install_missing() {
    local package missing=()
    for package in "$@"; do
        # shellcheck disable=SC2016 # dpkg-query expands this, not the shell.
        [[ $(dpkg-query --show --showformat '${Status}' "$package" 2>/dev/null) == *'ok installed'* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q)
    if [[ $(id -u) == 0 ]]; then
        say "Installing: ${missing[*]}"
    elif command -v sudo >/dev/null; then
        say "Installing, with sudo: ${missing[*]}"
        apt=(sudo "${apt[@]}")
    else
        fail "Packages are missing. As root, run: apt-get install ${missing[*]}"
    fi
    # One broken source fails the update, though the packages may well be in the others.
    "${apt[@]}" update >&2 || say "The package lists could not all be updated."
    [[ " ${missing[*]} " != *' qt6-base-dev '* ]] || check_qt_version
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 ||
        fail "Could not install: ${missing[*]}"
}

# Stops before anything is installed, on a system whose Qt is known to be too old.
check_qt_version() {
    local offered
    offered=$(LC_ALL=C apt-cache policy qt6-base-dev 2>/dev/null | sed -n 's/^ *Candidate: \([0-9].*\)/\1/p')
    if [[ -n $offered ]] && dpkg --compare-versions "$offered" lt 6.4; then
        fail "This system offers Qt ${offered%%[+-]*}, so nothing was installed. Debian 12 and Ubuntu 24.04 are new enough.
$(needs)"
    fi
}

install_build_tools() {
    if has_apt; then
        install_missing g++ cmake ninja-build libgl-dev librsvg2-bin fonts-nanum \
            qt6-base-dev qt6-qpa-plugins qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools \
            qt6-translations-l10n qt6-base-private-dev \
            optipng libpulse-dev libspeechd-dev speech-dispatcher-espeak-ng
        return
    fi
    # Qt can be anywhere on such a system, so finding it is left to CMake.
    local tool
    for tool in cmake "${CXX:-c++}" rsvg-convert; do
        command -v "$tool" >/dev/null || fail "$tool is missing. $(needs)"
    done
}

# For the test that types Korean through a real input method. Without these it is skipped.
install_input_method() {
    if has_apt; then
        install_missing xvfb xauth dbus dbus-x11 openbox xdotool \
            fcitx5 fcitx5-hangul fcitx5-frontend-qt6
    fi
}

# Other versions of the Clang tools format and warn differently.
install_lint_tools() {
    if has_apt; then
        install_missing clang-format-19 clang-tidy-19 shellcheck
        return
    fi
    local tool
    for tool in clang-format-19 clang-tidy-19 shellcheck; do
        command -v "$tool" >/dev/null || fail "$tool is missing. Please install it."
    done
}

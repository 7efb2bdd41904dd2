# Builds, tests and packages on the three systems, and attaches the files to the release of a tag
# such as v1.2.3. This workflow has not been run yet.
name: Packages

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12 # The oldest system that the packages are to run on.
    steps:
      - uses: actions/checkout@v5
      # GitHub sets CI=true, under which the test with a real input method may not be skipped.
      - run: source scripts/lib/common.sh && install_input_method
        shell: bash
      - run: scripts/test
      - run: packaging/linux/build
      - run: packaging/linux/check-deb
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: dist/fowlplay*
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - run: git config --global core.autocrlf false
        shell: pwsh
      - uses: actions/checkout@v5
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p librsvg:p icoutils:p nsis:p
            qt6-base:p qt6-tools:p qt6-translations:p
      - run: >-
          cmake --preset default -G Ninja -DFOWL_NOTICES_DIR="$MINGW_PREFIX/share/licenses"
          -DFOWL_QT_PACKAGE="MSYS2: $(pacman -Q "$MINGW_PACKAGE_PREFIX-qt6-base")"
      - run: cmake --build --preset default
      - run: ctest --preset default --parallel 4
        env:
          QT_QPA_FONTDIR: C:/Windows/Fonts
          QT_FORCE_STDERR_LOGGING: "1"
      - run: cpack --config build/CPackConfig.cmake
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/fowlplay*
          if-no-files-found: error

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v5
      - run: brew install ninja librsvg
      # Homebrew's Qt is for one processor, and brings a plugin that is under the GPL alone.
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
          modules: qtmultimedia qtspeech
      - run: cmake --preset macos -G Ninja -DCMAKE_PREFIX_PATH="$QT_ROOT_DIR"
      - run: cmake --build --preset default
      - run: ctest --preset default --parallel 3
      - run: cpack --config build/CPackConfig.cmake
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: dist/fowlplay*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Check that the tag is the version in CMakeLists.txt
        run: test -f "fowlplay_${GITHUB_REF_NAME#v}_amd64.deb"
      - run: sha256sum fowlplay* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes fowlplay* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

#!/bin/sh
# build-release.sh FOLDER
# Builds the last release as FOLDER/build/gridlaw. The history must reach it. RELEASE_CFLAGS
# replaces -O2.
set -eu
release=b8c6bbc

[ ! -x "$1/build/gridlaw" ] || exit 0
if ! git cat-file -e "$release^{commit}" 2>/dev/null; then
    echo "the history does not reach $release: fetch it, or give RELEASE=PROGRAM" >&2
    exit 1
fi
mkdir -p "$1"
git archive $release | tar -x -C "$1"
${MAKE:-make} -C "$1" BUILD=build CFLAGS="${RELEASE_CFLAGS:--O2}"

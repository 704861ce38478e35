#!/bin/sh
# build-release.sh FOLDER
# Builds the first release as FOLDER/build/gridlaw, if the history reaches it.
set -eu
release=83d40ec

[ ! -x "$1/build/gridlaw" ] || exit 0
git cat-file -e "$release^{commit}" 2>/dev/null || exit 0
mkdir -p "$1"
git archive $release | tar -x -C "$1"
${MAKE:-make} -C "$1" BUILD=build CFLAGS=-O2

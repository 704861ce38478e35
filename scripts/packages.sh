#!/bin/sh
# packages.sh check|install SET...
# Names, or installs with apt, the Debian packages that are missing from each set.
set -eu

# Each line: the set, the package, and a header, module, program or file that shows it is there.
table='
build gcc cc
build libc6-dev stdio.h
build binutils objcopy
build picosat picosat/picosat.h
build libgmp-dev gmp.h
build libjansson-dev jansson.h
build libutf8proc-dev utf8proc.h
build libpng-dev png.h
build libcsv-dev csv.h
build libjpeg-dev jpeglib.h
build libexif-dev libexif/exif-data.h
build libexpat1-dev expat.h
build pkg-config pkg-config
build libpango1.0-dev pangocairo.pc
test libcunit1-dev CUnit/CUnit.h
mpi libopenmpi-dev mpicc
mpi openmpi-bin mpirun
peers cadical cadical
peers minisat minisat
peers clasp clasp
peers z3 z3
peers toulbar2 toulbar2
peers gringo clingo
peers qqwing qqwing
peers sgt-puzzles /usr/games/sgt-solo
peers netpbm pamscale
peers parallel parallel
peers libxml2-utils xmllint
peers librsvg2-bin rsvg-convert
peers poppler-utils pdftotext
peers fonts-dejavu-core /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf
peers fonts-ipafont-gothic /usr/share/fonts/opentype/ipafont-gothic/ipag.ttf
ci clang clang
ci libclang-rt-dev libFuzzer
ci clang-format clang-format
ci clang-tidy clang-tidy
ci shellcheck shellcheck
ci git git
ci dpkg-dev dpkg-shlibdeps
ci lintian lintian
ci zsh zsh
ci groff-base groff
'

present() {
    # shellcheck disable=SC2086 # CC and CPPFLAGS may hold several words
    case $1 in
    *.h) echo "#include <$1>" | ${CC:-cc} ${CPPFLAGS:-} -E -x c - >/dev/null 2>&1 ;;
    *.pc) pkg-config --exists "${1%.pc}" 2>/dev/null ;;
    /*) [ -e "$1" ] ;;
    cc) ${CC:-cc} --version >/dev/null 2>&1 ;;
    libFuzzer) ls "$(clang --print-runtime-dir 2>&1)"/libclang_rt.fuzzer* >/dev/null 2>&1 ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

action=$1
shift
missing=$(echo "$table" | while read -r set package sign; do
    case " $* " in
    *" $set "*) present "$sign" || printf ' %s' "$package" ;;
    esac
done)
[ -n "$missing" ] || exit 0

if [ "$action" = check ] || ! command -v apt-get >/dev/null; then
    echo "Missing packages (by their Debian names):$missing" >&2
    echo "On Debian or Ubuntu, 'make setup' installs them." >&2
    exit 1
fi
as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
$as_root apt-get update -q
# shellcheck disable=SC2086 # one word for each package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $missing

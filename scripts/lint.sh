#!/bin/sh
# lint.sh [FILE...]
# The formatter, the linters and the compiler's strict warnings, on these files or on all.
set -eu
cd "$(dirname "$0")/.."

if [ $# -eq 0 ]; then
    # shellcheck disable=SC2046 # no name in the tree holds a space
    set -- $(find src tests benchmarks scripts .ci -type f ! -path 'benchmarks/baselines/*')
fi
select_files() {
    pattern=$1
    shift
    printf '%s\n' "$@" | grep -E "$pattern" || true
}
flags='-std=c11 -D_POSIX_C_SOURCE=200809L -iquote src -iquote src/app/api -iquote tests'
foreign="$(pkg-config --cflags-only-I pangocairo) $(mpicc --showme:compile)"
flags="$flags $(echo " $foreign" | sed 's/ -I/ -isystem /g')"
# The deep mode takes minutes, and cannot tell that a vector with a count has items.
analysis='-Xclang -analyzer-config -Xclang mode=shallow,max-nodes=20000'

select_files '\.[ch]$' "$@" | xargs -r clang-format --dry-run -Werror
select_files '\.sh$|^\.ci/run$' "$@" | xargs -r shellcheck -x
# shellcheck disable=SC2086 # several flags
select_files '^src/.*\.c$' "$@" | xargs -r -P "$(nproc)" -n 8 "${CC:-cc}" $flags -fsyntax-only \
    -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Werror
select_files '\.c$' "$@" | xargs -r -P "$(nproc)" -n 4 \
    sh -c "out=\$(clang-tidy --quiet \"\$@\" -- $flags $analysis 2>&1) || { echo \"\$out\"; exit 1; }" tidy
scripts/check-includes.sh
echo "lint: clean"

#!/bin/sh
# dist.sh FOLDER NAME
# Packs the source as FOLDER/NAME.tar.gz: the files that git tracks or, with no checkout, all
# but what was built.
set -eu

source_files() {
    if [ -e .git ]; then
        git ls-files
    else
        find .ci .clang-* .gitignore .shellcheckrc LICENSE Makefile README.md CHANGELOG.md \
            CONTRIBUTING.md benchmarks docs encodings scripts src tests ! -type d
    fi
}

mkdir -p "$1"
files=$(source_files)
echo "$files" | LC_ALL=C sort | tar --create --gzip --file "$1/$2.tar.gz" --files-from - \
    --transform "s,^,$2/,S" --owner 0 --group 0 --numeric-owner --mode u+w,go-w,a+rX
echo "$1/$2.tar.gz"

#!/bin/sh
# files.sh install|uninstall
# One list of files serves both. scripts/install.mk passes the folders in the environment.
set -eu
umask 022

action=$1

# copy MODE SOURCE TARGET
copy() {
    echo "$action $DESTDIR$3"
    rm -f "$DESTDIR$3"
    [ "$action" = uninstall ] || install -D -m "$1" "$2" "$DESTDIR$3"
}

# link NAME TARGET
link() {
    echo "$action $DESTDIR$2"
    rm -f "$DESTDIR$2"
    [ "$action" = uninstall ] || ln -s "$1" "$DESTDIR$2"
}

# A folder below the prefix moves with it, and pkg-config wants its spaces escaped.
pkg_config_path() {
    case $1 in
    "$PREFIX"/*) echo "\${prefix}${1#"$PREFIX"}" ;;
    *) echo "$1" ;;
    esac | sed 's/ /\\ /g'
}

pkg_config_file() {
    cat <<END
prefix=$(pkg_config_path "$PREFIX")
libdir=$(pkg_config_path "$LIBDIR")
includedir=$(pkg_config_path "$INCLUDEDIR")

Name: gridlaw
Description: SAT-based modelling of grid puzzles
Version: $VERSION
Cflags: -I\${includedir}
Libs: -L\${libdir} -lgridlaw
Libs.private: $LIBRARIES -pthread
END
}

generated=$(mktemp)
trap 'rm -f "$generated"' EXIT
pkg_config_file >"$generated"

copy 755 "$BUILD/gridlaw" "$BINDIR/gridlaw"
copy 644 src/app/api/gridlaw.h "$INCLUDEDIR/gridlaw.h"
copy 644 "$BUILD/libgridlaw.a" "$LIBDIR/libgridlaw.a"
copy 644 "$BUILD/libgridlaw.so.$VERSION" "$LIBDIR/libgridlaw.so.$VERSION"
link "libgridlaw.so.$VERSION" "$LIBDIR/$SONAME"
link "$SONAME" "$LIBDIR/libgridlaw.so"
copy 644 "$generated" "$LIBDIR/pkgconfig/gridlaw.pc"
copy 644 "$BUILD/gridlaw.man" "$DATADIR/man/man1/gridlaw.1"
copy 644 "$BUILD/gridlaw.bash" "$DATADIR/bash-completion/completions/gridlaw"
copy 644 "$BUILD/gridlaw.zsh" "$ZSHDIR/_gridlaw"
for file in encodings/*.rules; do
    copy 644 "$file" "$DATADIR/gridlaw/examples/${file##*/}"
done
find README.md LICENSE docs -type f | sort | while read -r file; do
    copy 644 "$file" "$DATADIR/doc/gridlaw/$file"
done

if [ "$action" = uninstall ]; then
    rm -f "$DESTDIR$BINDIR/gridlaw-mpi"
    for folder in "$DESTDIR$DATADIR/gridlaw" "$DESTDIR$DATADIR/doc/gridlaw"; do
        [ ! -d "$folder" ] || find "$folder" -type d -empty -delete
    done
fi
if [ -z "$DESTDIR" ] && [ "$(id -u)" = 0 ]; then
    $LDCONFIG || echo "Could not refresh the cache of shared libraries." >&2
fi

#!/bin/sh
# deb.sh FOLDER VERSION ABI
# Builds FOLDER/gridlaw_VERSION_ARCHITECTURE.deb from what `make install` puts under /usr.
set -eu
umask 022

build=$1 version=$2 abi=$3
command -v dpkg-shlibdeps >/dev/null || { echo "make deb needs the package dpkg-dev." >&2 && exit 1; }
architecture=$(dpkg --print-architecture)
libdir=/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH)
address=${DEBEMAIL:-$(git config user.email 2>/dev/null || echo "$(id -un)@$(uname -n).localdomain")}
maintainer="The gridlaw developers <$address>"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/gridlaw
program=$root/usr/bin/gridlaw library=$root$libdir/libgridlaw.so.$version
doc=$root/usr/share/doc/gridlaw

${MAKE:-make} -s install DESTDIR="$root" PREFIX=/usr LIBDIR="$libdir" \
    ZSHDIR=/usr/share/zsh/vendor-completions >/dev/null
cp "$build/gridlaw-shared" "$program"
strip --strip-unneeded --remove-section .comment "$program" "$library"
strip --strip-debug --remove-section .comment "$root$libdir/libgridlaw.a"
mv "$doc/LICENSE" "$doc/copyright"
cat >"$doc/changelog" <<END
gridlaw ($version) unstable; urgency=medium

  * Built from the source of gridlaw $version.

 -- $maintainer  $(date -Ru -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
END
gzip -9n "$root/usr/share/man/man1/gridlaw.1" "$doc/changelog"

# dpkg-shlibdeps insists on a source package's control file, but needs nothing from it.
mkdir "$root/DEBIAN"
touch "$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps -O "$program" "$library")

cat >"$root/DEBIAN/control" <<END
Package: gridlaw
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: ${depends#shlibs:Depends=}, libexif12
Recommends: libexpat1, libpangocairo-1.0-0, fonts-dejavu-core
Suggests: fonts-noto, libcsv-dev, libgmp-dev, libjansson-dev, libjpeg-dev, libpng-dev, libutf8proc-dev, pkg-config
Section: math
Priority: optional
Description: SAT-based modelling tool for grid puzzles
 From a few lines of rules and a pasted grid, gridlaw gives a checked solution,
 an exact count or a DIMACS file. This package has the program and the C
 library. The suggested packages are for printing in more scripts, and for
 linking the library statically.
END
echo "libgridlaw $abi gridlaw (>= $version)" >"$root/DEBIAN/shlibs"
echo 'activate-noawait ldconfig' >"$root/DEBIAN/triggers"
(cd "$root" && find usr -type f -exec md5sum {} +) >"$root/DEBIAN/md5sums"

package=$build/gridlaw_${version}_$architecture.deb
dpkg-deb --root-owner-group --build "$root" "$package" >/dev/null
echo "$package"

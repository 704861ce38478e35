# make install    installs under PREFIX or prefix (/usr/local), within DESTDIR if that is set
# make install-mpi  also installs gridlaw-mpi
# make uninstall  removes the same files
# make libraries  builds libgridlaw.a and libgridlaw.so
# make dist       packs the source as a tarball
# make deb        builds a Debian package

prefix ?= /usr/local
PREFIX ?= $(prefix)
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
ZSHDIR ?= $(DATADIR)/zsh/site-functions
LDCONFIG ?= ldconfig
OBJCOPY ?= objcopy

version := $(shell sed -n 's/^.define GRIDLAW_VERSION "\(.*\)"$$/\1/p' src/app/api/gridlaw.h)
# Raise it only when a program that is linked already would break.
abi = 1
soname = libgridlaw.so.$(abi)
library_files = $(BUILD)/libgridlaw.a $(BUILD)/libgridlaw.so.$(version)
descriptions = $(BUILD)/gridlaw.man $(BUILD)/gridlaw.bash $(BUILD)/gridlaw.zsh
installed = $(BUILD)/gridlaw $(library_files) $(descriptions)

.PHONY: libraries install install-mpi uninstall dist deb

libraries: $(library_files)

# Both libraries are this one object, in which every name but gridlaw_* is local. objcopy
# cannot see into what -flto leaves, so that is compiled here; clang needs no flag for it.
native_code = $(shell $(CC) -flinker-output=nolto-rel --version >/dev/null 2>&1 && \
	echo -flinker-output=nolto-rel)
$(BUILD)/libgridlaw.o: $(library_objects)
	$(if $(findstring -flto,$(CFLAGS)),$(CC) $(CFLAGS) -nostdlib $(native_code),$(LD)) -r $^ -o $@
	$(OBJCOPY) --wildcard --keep-global-symbol='gridlaw_*' --localize-symbol='*.*' $@

$(BUILD)/libgridlaw.a: $(BUILD)/libgridlaw.o
	$(AR) rcs $@ $<

$(BUILD)/libgridlaw.so.$(version): $(BUILD)/libgridlaw.o
	$(link) -shared -Wl,-soname,$(soname) -Wl,--exclude-libs,ALL $< $(libraries) -o $@

$(descriptions): $(BUILD)/gridlaw.%: scripts/install/gridlaw.%.in scripts/install/%_tables.c \
		scripts/install/tables.c $(filter-out %/main.o,$(cli_objects)) $(library_objects)
	$(compile) $(LDFLAGS) $(filter-out %.in,$^) $(libraries) -o $(BUILD)/$*-tables
	$(BUILD)/$*-tables >$@.tables
	sed -e 's/@VERSION@/$(version)/' -e '/^@TABLES@$$/{r $@.tables' -e 'd;}' $< >$@

install: $(installed)
install uninstall:
	@BUILD='$(BUILD)' VERSION='$(version)' SONAME='$(soname)' LIBRARIES='$(libraries)' LDCONFIG='$(LDCONFIG)' \
		DESTDIR='$(DESTDIR)' PREFIX='$(PREFIX)' BINDIR='$(BINDIR)' LIBDIR='$(LIBDIR)' \
		INCLUDEDIR='$(INCLUDEDIR)' DATADIR='$(DATADIR)' ZSHDIR='$(ZSHDIR)' \
		scripts/install/files.sh $@

install-mpi: install $(BUILD)/gridlaw-mpi
	install -m 755 $(BUILD)/gridlaw-mpi '$(DESTDIR)$(BINDIR)/gridlaw-mpi'

dist:
	@scripts/install/dist.sh $(BUILD) gridlaw-$(version)

deb: $(installed) $(BUILD)/gridlaw-shared
	@MAKE='$(MAKE)' scripts/install/deb.sh $(BUILD) $(version) $(abi)

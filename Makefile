# make            builds build/gridlaw, and installs nothing
# make setup      installs the missing packages with apt
# make mpi        builds build/gridlaw-mpi; needs Open MPI
# make demo       runs the three puzzles
# make test       runs the unit tests and the command-line tests; ONLY=WORD picks some
# make compare    compares results with those of the last release, which it builds; RELEASE=PROGRAM
#                 takes one that is built already, in its own source tree
# make sanitize   runs them under ASan and UBSan
# make race       runs the threaded paths under ThreadSanitizer
# make fuzz       fuzzes each kind of input for FUZZ_SECONDS (600); needs clang
# make bench      compares speed with the peers; CORPUS=DIR takes real puzzles, ONLY=WORD picks,
#                 RELEASE=PROGRAM adds a column for that older gridlaw, and TDOKU, PBNSOLVE and
#                 CSPUZ name the programs of those peers
# make pictures   redraws docs/genres.svg
# make lint       checks format, lint, warnings and layering
# make install    and uninstall, dist and deb: see scripts/install.mk

BUILD ?= build
CFLAGS ?= -O2 -g
MPICC ?= mpicc
SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all

compile = $(CC) -std=c11 -D_POSIX_C_SOURCE=200809L -iquote src -iquote src/app/api -pthread \
	-fPIC -fno-semantic-interposition -Wall -Wextra -MMD -MP $(CPPFLAGS) $(CFLAGS)
link = $(CC) -pthread $(CFLAGS) $(LDFLAGS)
libraries = -lpicosat -lgmp -ljansson -lutf8proc -lcsv -lpng -ljpeg -lz -ldl -lm

files_in = $(sort $(shell find $(1) -name '$(2)'))
objects_of = $(patsubst %.c,$(BUILD)/objects/%.o,$(1))
rule_files = $(addsuffix .rules,$(sort $(basename $(wildcard encodings/*.rules))))
cli_objects = $(call objects_of,$(wildcard src/app/cli/*.c))
library_objects = $(call objects_of,$(filter-out src/app/cli/% src/app/mpi/%,$(call files_in,src,*.c))) \
	$(BUILD)/objects/builtin.o
test_objects = $(call objects_of,$(wildcard tests/support/*.c) $(call files_in,tests,test_*.c))

.PHONY: all setup demo pictures test test-unit test-cli release compare sanitize race fuzz fuzzers bench lint lint-calls clean \
	mpi need-build need-test need-mpi
.DELETE_ON_ERROR:

all: $(BUILD)/gridlaw

setup:
	@scripts/packages.sh install build test

# With `make -j setup test`, the packages must be there before anything looks for them.
need-build need-test need-mpi: | $(filter setup,$(MAKECMDGOALS))
	@CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' scripts/packages.sh check $(@:need-%=%)

$(BUILD)/objects/src/%.o: src/%.c | need-build
	@mkdir -p $(@D)
	$(compile) -c $< -o $@

# Cairo and Pango are not linked: they are loaded when a PDF or PNG is first asked for.
$(BUILD)/objects/src/formats/write/print/press.o: \
	compile += $(patsubst -I%,-isystem %,$(shell pkg-config --cflags-only-I pangocairo))

$(BUILD)/objects/tests/%.o: tests/%.c | need-build need-test
	@mkdir -p $(@D)
	$(compile) -iquote tests -c $< -o $@

$(BUILD)/builtin.c: scripts/embed-rules.sh encodings $(rule_files)
	@mkdir -p $(@D)
	scripts/embed-rules.sh $(rule_files) >$@

$(BUILD)/objects/builtin.o: $(BUILD)/builtin.c | need-build
	@mkdir -p $(@D)
	$(compile) -c $< -o $@

# Loading shared libraries takes longer than solving a small puzzle, so the program takes archives
# where there are any. GMP and libcsv stay shared for their licence; the package shares them all.
shared_libraries = -lgmp -lcsv -ldl -lm
archive_of = $(or $(filter /%,$(shell $(CC) -print-file-name=$(1:-l%=lib%.a))),$(1))
archives = $(foreach library,$(filter-out $(shared_libraries),$(libraries)),$(call archive_of,$(library)))

$(BUILD)/gridlaw: $(cli_objects) $(library_objects)
	$(link) $^ $(archives) $(shared_libraries) -o $@

mpi: $(BUILD)/gridlaw-mpi

mpi_objects = $(call objects_of,$(wildcard src/app/mpi/*.c))
$(mpi_objects): compile += $(patsubst -I%,-isystem %,$(shell $(MPICC) --showme:compile))
$(mpi_objects): | need-mpi

$(BUILD)/gridlaw-mpi: $(mpi_objects) $(filter-out %/alone.o,$(cli_objects)) $(library_objects)
	$(link) $^ $(archives) $(shared_libraries) $(shell $(MPICC) --showme:link) -o $@

$(BUILD)/gridlaw-shared: $(cli_objects) $(library_objects)
	$(link) $^ $(libraries) -o $@

$(BUILD)/unit-tests: $(test_objects) $(library_objects)
	$(link) $^ -Wl,--wrap=malloc,--wrap=realloc -lcunit $(libraries) -o $@

$(BUILD)/failing-malloc.so: tests/system/faults/failing_malloc.c | need-build
	@mkdir -p $(@D)
	$(CC) -O2 -shared -fPIC $< -o $@

$(BUILD)/random-exports: $(library_objects) $(call objects_of,tests/support/random_exports/main.c \
		$(wildcard tests/support/random_*.c tests/support/reference_*.c))
	$(link) $^ $(libraries) -o $@

$(BUILD)/rup-check: $(call objects_of,tests/support/rup_check/main.c tests/support/rup.c $(wildcard src/base/*.c))
	$(link) $^ $(libraries) -o $@

demo: | $(filter setup,$(MAKECMDGOALS))
	@$(MAKE) -s --no-print-directory $(BUILD)/gridlaw
	@scripts/demo.sh $(BUILD)/gridlaw

pictures: $(BUILD)/gridlaw
	@scripts/draw-docs.sh $(BUILD)/gridlaw

# Two targets, so that `make -j` runs them side by side.
test: test-unit test-cli

test-unit: $(BUILD)/unit-tests
	$(BUILD)/unit-tests $(ONLY)

test-cli: $(BUILD)/gridlaw $(BUILD)/rup-check $(BUILD)/random-exports $(BUILD)/failing-malloc.so
	tests/run.sh $(BUILD)/gridlaw $(wildcard tests/app/cli/*$(ONLY)*.sh)

released = $(abspath $(or $(RELEASE),$(BUILD)/last-release/build/gridlaw))

release:
	@[ -n '$(RELEASE)' ] || MAKE='$(MAKE)' scripts/build-release.sh $(BUILD)/last-release

compare: $(BUILD)/gridlaw release
	RELEASE='$(released)' tests/run.sh $(BUILD)/gridlaw tests/system/release/compare.sh

sanitize:
	$(MAKE) test BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g1 $(SANITIZERS)' LDFLAGS=-no-pie

race:
	$(MAKE) $(BUILD)/race/gridlaw $(BUILD)/race/unit-tests BUILD=$(BUILD)/race \
		CFLAGS='-O0 -g1 -fsanitize=thread'
	tests/run.sh $(BUILD)/race/gridlaw tests/system/faults/threads.sh

FUZZ_SECONDS ?= 600
FUZZ_CFLAGS ?= -O1 -g1
fuzzers = $(patsubst tests/system/fuzz/fuzz_%.c,$(BUILD)/fuzz-%,$(wildcard tests/system/fuzz/fuzz_*$(ONLY)*.c))
fuzzers: $(fuzzers)

$(BUILD)/fuzz-%: tests/system/fuzz/fuzz_%.c tests/system/fuzz/harness.c $(library_objects)
	$(compile) -iquote tests -fsanitize=fuzzer $^ $(libraries) -o $@

$(BUILD)/fuzz-boards: tests/support/screens.c

fuzz: $(BUILD)/gridlaw
	$(MAKE) fuzzers BUILD=$(BUILD)/fuzz CC=clang \
		CFLAGS='$(FUZZ_CFLAGS) $(SANITIZERS) -fsanitize=fuzzer-no-link'
	tests/system/fuzz/run.sh $(BUILD) $(FUZZ_SECONDS) $(fuzzers:$(BUILD)/fuzz-%=%)

$(BUILD)/measure: benchmarks/measure.c
	$(compile) $< -o $@

$(BUILD)/%-plain: benchmarks/baselines/%_plain.c
	$(CC) -O3 -march=native $< -o $@

bench: $(BUILD)/gridlaw $(BUILD)/gridlaw-mpi $(BUILD)/measure $(BUILD)/greedy-plain $(BUILD)/hamilton-plain
	@scripts/packages.sh check peers
	@CORPUS='$(CORPUS)' RELEASE='$(RELEASE)' benchmarks/run.sh $(BUILD) $(ONLY)

lint: lint-calls
	scripts/lint.sh

lint-calls: $(cli_objects) $(library_objects)
	@scripts/check-calls.sh $^

clean:
	rm -rf $(BUILD)

include scripts/install.mk

-include $(patsubst %.o,%.d,$(cli_objects) $(mpi_objects) $(library_objects) $(test_objects))

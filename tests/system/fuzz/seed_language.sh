# shellcheck shell=bash
bash -eu "$ROOT/tests/system/fuzz/seed_rules.sh"
sed -i '/^~/,$d' clues pieces areas

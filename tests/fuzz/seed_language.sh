# shellcheck shell=bash
bash -eu "$ROOT/tests/fuzz/seed_rules.sh"
sed -i '/^~/,$d' clues

# shellcheck shell=bash
cp "$ROOT"/tests/samples/park.{png,jpg} .

# shellcheck shell=bash
cp "$ROOT"/tests/samples/park.{png,jpg} .
cp "$ROOT"/tests/samples/drawing.png .
printf '.#.\n###\n' >dotted
printf ' X\nXXX\n' >spaced

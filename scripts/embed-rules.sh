#!/bin/sh
# Writes the given rule files as C, for src/language/builtin.h.
set -eu
echo '#include "language/builtin.h"'
echo "const int builtin_count = $#;"
echo 'const char *const builtin_names[] = {'
for file; do
    echo "    \"$(basename "$file" .rules)\","
done
echo '};'
echo 'const char *const builtin_texts[] = {'
for file; do
    sed -e 's/[\\"?]/\\&/g' -e 's/.*/    "&\\n"/' "$file"
    echo '    ,'
done
echo '};'

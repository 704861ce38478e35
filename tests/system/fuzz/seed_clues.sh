# shellcheck shell=bash
# A puzzle for each of the fuzzer's rules, in their order, in every format that can show it.
index=0
while read -r rules puzzle; do
    choice=0
    for format in puzzle json url; do
        if text=$(printf '%b' "$puzzle" | gridlaw show "$rules" - --format $format 2>/dev/null); then
            printf '%b%s\n' "$(printf '\\x%02x\\x%02x' $index $choice)" "$text" >"$rules-$format"
        fi
        choice=$((choice + 1))
    done
    index=$((index + 1))
done <<'END'
akari givens:\n.@.\n...\n@..\nnumber:\n.2.\n...\n...
heyawake regions:\naab\naab\nccb\nnumber:\n1..\n...\n..?
hitori number:\n1 2 40\n2 2 1\n3 1 ?
kakuro givens:\n@@@\n@..\n@..\nacross:\n...\n3..\n7..\ndown:\n. 4 26\n. . .\n. . .
masyu white:\n.o.\n...\n...\nblack:\n...\n...\n..o\nhorizontal lines:\n-.\nx.\n..
nonogram blocks top: 1,1 0 2\nblocks left: 1,1 1 1
nurikabe number:\n1 . .\n. . .\n. 300 ?
skyscrapers view top: 1 . 2\nview right: . 3 .\ngivens:\n3..\n...\n...
slitherlink number:\n3.?\n.0.\n..2
tents number top: 1 0 .\nnumber left: . 1 0\ntree:\nT..\n...\n...
minesweeper number:\n1..\n.?.
variant-sudoku size = 4\ncage:\nr1c1 r1c2 = 3\nthermo:\nr2c1 r2c2\nsandwich left: 5 . . 0
yinyang givens:\nw.b\n...
tango size = 4\nequal:\nr1c1 r1c2
kenken size = 3\ntimes:\nr1c1 r2c1 = 6
shikaku number:\n2.\n.2\nvertical borders:\nx\n.\nhorizontal borders:\n-.
hashi number:\n2.3\n...\n..1\nhorizontal lines:\n=.\n..\nx.
slant number:\n1..\n.2.\n..?\nrising lines:\n/.\nx.
yajilin number:\n1> . .\n. v .\n. . 0<
statue-park size = 3\nbank: ##/#. # ?
tapa number:\n. . .\n. 1,?,2 .\n?, . .
eulero givens:\n1..\n...\n...\nsecond:\n.2.\n...\n...
zip number:\n1.\n.2\nvertical walls:\n|\n.
END
printf '\x17\x00dot:\n.1..\n..?.\nvertical lines:\n' >corners
printf '\x08\x07unique 11/11\n' >answer
gridlaw solve "$ROOT/tests/samples/links.txt" --first --format pzprv3 2>/dev/null |
    awk -v RS= '{ print "\200\010" $0 >("saved-" NR) }'
awk '{ print "\200\002" $0 >("link-" NR) }' "$ROOT/tests/samples/links.txt"

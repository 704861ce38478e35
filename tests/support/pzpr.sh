#!/bin/sh
# pzpr.sh MODULE
# Has pzprjs open each line of the input, which is a link or a pzprv3 file with `/` for its newlines.
# Prints `complete`, the first fault or `unknown`, then a tab and the link that it makes of that.
exec node -e '
const pzpr = require(process.argv[1]);
for (const line of require("fs").readFileSync(0, "utf8").trim().split("\n")) {
    if (!pzpr.variety.exists(line.replace(/^pzprv3[^/]*.|^[^?]*\?/, "").split("/")[0])) {
        console.log("unknown\t");
        continue;
    }
    const puzzle = new pzpr.Puzzle().open(line), faults = puzzle.check(true);
    console.log((faults.complete ? "complete" : faults[0]) + "\t" + puzzle.getURL());
}' "$1"

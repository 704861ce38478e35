#include "app/commands/commands.h"

#include <string.h>

#define ANSWER_FORMATS                                                                             \
    "line letters grid pretty json svg url pzprv3 fpuzzles fpuzzles-json sudokupad bits cells "    \
    "puzzle "                                                                                      \
    "value pdf png"

static const Command greedy_windows = {.name = "greedy",
                                       .operands = "n=VALUE [side=VALUE]",
                                       .formats = "line grid json png",
                                       .takes_parameters = true,
                                       .prepare = prepare_greedy,
                                       .run = run_greedy};

const Command command_table[MOST_COMMANDS] = {
    {.name = "solve",
     .operands = "[RULES] [PUZZLE...] [NAME=VALUE...]",
     .summary = "solve, and say whether the solution is unique",
     .description =
         "RULES is a built-in name or the path of a rule file. PUZZLE is a path, `-` for\n"
         "standard input, or a pasted URL or game ID. A file may hold many puzzles, or be\n"
         "a PNG or JPEG screenshot of a board with coloured regions. RULES may be left\n"
         "out for a link, a saved game, a nonogram's file, or a file with `rules = NAME`.\n"
         "size=N, or height=H width=W, stands for an empty puzzle. Every solution is\n"
         "checked against the rules before it is shown.\n",
     .examples = "gridlaw solve 'https://puzz.link/p?slither/3/1/323'\n"
                 "gridlaw solve trees puzzle.txt\n"
                 "gridlaw solve sudoku thousands.txt --format line\n"
                 "gridlaw solve window n=3 q=10 --first\n"
                 "gridlaw solve board --all --limit 10 --format line\n"
                 "gridlaw solve latin size=5 --sample 3 --seed 1\n"
                 "gridlaw solve trees puzzle.txt k=2 --solver 'cadical -q'\n",
     .options =
         "first all limit sample seed unique rows input format output title solutions paper color "
         "solver proof stats amo cardinality timeout memory jobs",
     .formats = ANSWER_FORMATS,
     .takes_rules = true,
     .most_inputs = ANY_NUMBER,
     .needs_grid = true,
     .prepare = prepare_solve,
     .run = run_solve},
    {.name = "count",
     .operands = "[RULES] [PUZZLE...] [NAME=VALUE...]",
     .summary = "the exact number of solutions",
     .description =
         "Prints one number for each puzzle. With a range A..B or a list A,B,C, each line\n"
         "starts with the value, as in an OEIS b-file. The engine is chosen from the\n"
         "structure of the rules, and most count without listing; --verbose says which\n"
         "and why. --shard splits a long count among machines. A range that only\n"
         "lengthens the grid takes one pass, and --recurrence then proves its formula.\n"
         "\n"
         "With `minimize` or `maximize`, only the best grids count. --by prints a line\n"
         "VALUE COUNT for each value that occurs. --up-to counts as one the grids that\n"
         "are alike by turns (rotation), turns and mirrors (symmetry), renaming the\n"
         "symbols, cyclic shifts, or any order of the rows or the columns.\n",
     .examples = "gridlaw count board\n"
                 "gridlaw count farming --rows 2100221,0221102\n"
                 "gridlaw count kings size=1..14\n"
                 "gridlaw count strip.rules k=2..6 n=1..20 --recurrence\n"
                 "gridlaw count nqueens size=8 --up-to symmetry\n"
                 "gridlaw count latin size=4 --up-to rows,columns,symbols\n"
                 "gridlaw count kings size=6 --by 'count(tree and row = column)'\n"
                 "gridlaw count trees puzzle.txt --limit 1000\n"
                 "gridlaw count board size=18 --checkpoint saved\n"
                 "gridlaw count board size=14 --shard 3/8 >3.shard\n",
     .options = "by up-to recurrence engine limit shard checkpoint checkpoint-every rows input "
                "format output verbose stats amo cardinality "
                "timeout memory jobs",
     .formats = "line json",
     .takes_rules = true,
     .most_inputs = ANY_NUMBER,
     .needs_grid = true,
     .prepare = prepare_count,
     .run = run_count},
    {.name = "cnf",
     .operands = "[RULES] [PUZZLE] [NAME=VALUE...]",
     .summary = "write the puzzle as DIMACS, OPB or WCNF, for other solvers",
     .description =
         "The formula has exactly one model for each solution, unless a comment says that\n"
         "it has free variables. Its comments name the variables of every cell and line,\n"
         "and hold all that `gridlaw decode` needs. An objective has its best value,\n"
         "or that of --bound. In the formats opb, wcnf and wcnf-2022, it is left to the\n"
         "solver; opb also keeps counts and sums as they are.\n",
     .examples = "gridlaw cnf trees puzzle.txt k=2 -o puzzle.cnf\n"
                 "gridlaw cnf board --cardinality sequential | clasp -q 0\n"
                 "gridlaw cnf mine.rules size=12 -o mine.opb\n"
                 "gridlaw cnf latin size=30 --cubes 1000 -o latin.icnf\n",
     .options = "bound cubes rows input format output stats amo cardinality timeout memory jobs",
     .formats = "json opb wcnf wcnf-2022",
     .takes_rules = true,
     .most_inputs = 1,
     .needs_grid = true,
     .single_value = true,
     .run = run_cnf},
    {.name = "decode",
     .operands = "CNF [ANSWER]",
     .summary = "show an outside solver's answer as a checked grid",
     .description =
         "CNF is a file that `gridlaw cnf` wrote. ANSWER, or else standard input, is what\n"
         "a solver printed for it, or MiniSat's result file. An answer that is wrong, cut\n"
         "off or meant for another formula is refused. Of a list of models, each solution\n"
         "is shown once; under an objective, only the best.\n",
     .examples = "cadical -q puzzle.cnf | gridlaw decode puzzle.cnf\n"
                 "picosat --all puzzle.cnf | gridlaw decode puzzle.cnf\n"
                 "z3 -model mine.opb | gridlaw decode mine.opb --format value\n"
                 "gridlaw decode puzzle.cnf result.txt --format line\n",
     .options = "format output title color timeout memory jobs",
     .formats = ANSWER_FORMATS,
     .least_inputs = 2,
     .most_inputs = 2,
     .run = run_decode},
    {.name = "check",
     .operands = "[RULES] PUZZLE [SOLUTION] [NAME=VALUE...]",
     .summary = "name every rule that a filled grid breaks",
     .description =
         "PUZZLE alone is a filled grid, or many; for trees, letters with capitals. With\n"
         "SOLUTION, its grids pair up with the puzzles, or all belong to one puzzle. They\n"
         "may be in any text format that `solve` writes. A grid with undecided cells\n"
         "fails. In a batch each grid gets one line: `ok`, `failed: WHY` or `error`.\n"
         "With an objective, a right grid gets `ok: value N`.\n",
     .examples = "gridlaw check trees answer.txt\n"
                 "gridlaw check sudoku puzzle.txt attempt.txt\n"
                 "gridlaw solve sudoku many.txt | gridlaw check sudoku many.txt -\n"
                 "gridlaw greedy n=3 --format grid | gridlaw check window n=3 q=14\n",
     .options = "input format output title color timeout memory jobs",
     .formats = "line pretty json svg png",
     .takes_rules = true,
     .least_inputs = 1,
     .most_inputs = 2,
     .run = run_check},
    {.name = "greedy",
     .operands = "[RULES [PUZZLE...]] [NAME=VALUE...]",
     .summary = "fill a grid greedily: that of A292670, or by any rules",
     .description =
         "With n=VALUE and no RULES, it fills a square grid in reading order, each cell\n"
         "with the least positive integer that is not yet in its row, its column, or any\n"
         "n by n window that holds it, and prints the largest integer used (OEIS\n"
         "A292670). side=VALUE is n*n unless given, and at most 65536. A range of values\n"
         "writes a b-file. --format grid prints every cell, and --format png draws them\n"
         "as a heat map.\n"
         "\n"
         "With RULES, each cell in turn takes the least symbol that breaks no rule so\n"
         "far. --format value prints the cells in that order, as a b-file.\n",
     .examples = "gridlaw greedy n=1..20\n"
                 "gridlaw greedy n=2 side=1..100\n"
                 "gridlaw greedy n=3 --format grid\n"
                 "gridlaw greedy n=30 -o greedy.png\n"
                 "gridlaw greedy latin size=8 --order antidiagonals --format value\n",
     .options = "order format output timeout memory jobs",
     .formats = "line grid pretty json svg png value",
     .takes_rules = true,
     .most_inputs = ANY_NUMBER,
     .needs_grid = true,
     .run = run_greedy_by_rules,
     .without_order = &greedy_windows},
    {.name = "rules",
     .operands = "[NAME]",
     .summary = "list or search the built-in rules, or print one file",
     .description =
         "NAME may be any of a genre's names, such as `bridges` for `hashi`. Any other word\n"
         "lists the genres that have it in their names, group or description.\n"
         "A built-in file is a good start for your own. A file can also build on one with\n"
         "`use NAME`.\n",
     .examples = "gridlaw rules\n"
                 "gridlaw rules loop\n"
                 "gridlaw rules trees -o mine.rules\n",
     .options = "format output",
     .formats = "json",
     .most_inputs = 1,
     .run = run_rules},
    {.name = "explain",
     .operands = "[RULES] [PUZZLE...] [NAME=VALUE...]",
     .summary = "say why a puzzle is impossible or ambiguous, or solve it in steps",
     .description =
         "With no solution: a minimal set of constraints that cannot hold together. With\n"
         "several: the cells in which they differ. With one: a path in small steps, the\n"
         "easiest first, then a difficulty and the givens that could be removed. Cells are\n"
         "named by row and column, as in r3c4.\n",
     .examples = "gridlaw explain trees puzzle.txt\n"
                 "gridlaw explain sudoku many.txt --format json | jq .difficulty\n"
                 "gridlaw explain kings size=3\n",
     .options = "rows input format output title color timeout memory jobs",
     .formats = "letters grid pretty json svg png",
     .takes_rules = true,
     .most_inputs = ANY_NUMBER,
     .needs_grid = true,
     .run = run_explain},
    {.name = "hint",
     .operands = "[RULES] [PUZZLE [MARKS]] [NAME=VALUE...]",
     .summary = "lead to the next placement, or name a wrong mark",
     .description =
         "PUZZLE may be part-solved. MARKS has the symbols or lines entered so far, with\n"
         "`.` where nothing is. Give it when the puzzle has givens: within one grid, a\n"
         "wrong mark cannot always be told from a clue. Either may have pencil marks, or\n"
         "be a screenshot with queens and crosses.\n",
     .examples = "gridlaw hint trees puzzle.txt\n"
                 "gridlaw hint sudoku puzzle.txt progress.txt\n",
     .options = "rows input format output title color timeout memory jobs",
     .formats = "letters grid pretty json svg png",
     .takes_rules = true,
     .most_inputs = 2,
     .needs_grid = true,
     .reads_progress = true,
     .run = run_hint},
    {.name = "candidates",
     .operands = "RULES [PUZZLE...] [NAME=VALUE...]",
     .summary = "show what each cell and line can be, over all solutions",
     .description = "Prints a line for each row, with each cell's possible symbols run together.\n"
                    "Lines and borders follow: drawn if every solution has them, `x` if none has,\n"
                    "and `.` if they are open. The solutions are not listed, so there may be any\n"
                    "number. The output reads back as pencil marks.\n",
     .examples = "gridlaw candidates variant-sudoku draft.txt\n"
                 "gridlaw candidates trees draft.txt k=2 --counts\n"
                 "gridlaw candidates slitherlink draft.txt -o draft.svg\n",
     .options = "counts rows input format output title color timeout memory jobs",
     .formats = "grid pretty json svg pdf png",
     .takes_rules = true,
     .most_inputs = ANY_NUMBER,
     .needs_grid = true,
     .run = run_candidates},
    {.name = "generate",
     .operands = "[RULES] [PUZZLE] [size=N] [NAME=VALUE...]",
     .summary = "make a new puzzle with exactly one solution, or repair one",
     .description =
         "Draws regions and cages, reads clues off a solution, and adds givens where those\n"
         "are not enough. No given or clue is needless, unless an option asks for it;\n"
         "--givens all keeps every clue. height=H width=W makes a rectangle. The seed is\n"
         "any number or word; without one, one is picked and named on standard error.\n"
         "An ambiguous PUZZLE is made unique with few added clues, moved borders or added\n"
         "givens. --thin takes from a unique one, and --fill finishes a draft. The FILE of\n"
         "--answer is a solution; for a nonogram, also a drawing in text or a PNG.\n",
     .examples = "gridlaw generate trees size=10 k=2\n"
                 "gridlaw generate sudoku size=9 --givens 30 --symmetry rotation --number 100\n"
                 "gridlaw generate slitherlink size=7 --difficulty easy -o today.svg\n"
                 "gridlaw generate queens heart.txt --keep h\n"
                 "gridlaw generate slitherlink draft.txt --fill\n"
                 "gridlaw generate nonogram --answer heart.png\n",
     .options = "seed number difficulty symmetry givens keep thin fill answer input format "
                "output title solutions paper color timeout memory jobs",
     .formats = ANSWER_FORMATS,
     .takes_rules = true,
     .most_inputs = 1,
     .prepare = choose_seed,
     .run = run_generate},
    {.name = "merge",
     .operands = "SHARD...",
     .summary = "the total of a count that was split",
     .description =
         "Each SHARD is a file, or `-` for standard input, with one or more records from\n"
         "`gridlaw count --shard I/N`, in any order. A missing, repeated, damaged or\n"
         "foreign record is refused by name.\n",
     .examples = "gridlaw merge *.shard\n"
                 "parallel gridlaw count board size=12 --shard {}/8 ::: {1..8} | gridlaw merge -\n",
     .options = "format output timeout memory jobs",
     .formats = "line json",
     .least_inputs = 1,
     .most_inputs = ANY_NUMBER,
     .run = run_merge},
    {.name = "show",
     .operands = "[RULES] [PUZZLE...] [NAME=VALUE...]",
     .summary = "draw or convert puzzles, without solving them",
     .description =
         "Reads puzzles in any form, and writes them as pictures or in another format;\n"
         "when piped, as a puzzle file. -o book.pdf makes a booklet. A puzzle is solved\n"
         "only for --solutions, or to find a star count that a link or booklet must state.\n",
     .examples = "gridlaw show trees screenshot.png\n"
                 "gridlaw show trees puzzle.txt k=2 --format url\n"
                 "gridlaw show sudoku week.txt --title Sudoku --solutions -o week.pdf\n",
     .options = "input format output title solutions paper color timeout memory jobs",
     .formats =
         "line letters grid pretty json svg url pzprv3 fpuzzles fpuzzles-json sudokupad bits cells "
         "puzzle pdf png",
     .takes_rules = true,
     .most_inputs = ANY_NUMBER,
     .needs_grid = true,
     .run = run_show},
};

const Command *command_named(const char *name) {
    for (const Command *command = command_table; command->name; command++)
        if (strcmp(command->name, name) == 0)
            return command;
    return NULL;
}

/* The numbers above a grid: `ROWS COLS K`, `ROWS COLS`, `SIDE K` or `SIDE`, on one line or more. */
#ifndef GRIDLAW_FORMATS_READ_TYPED_HEADER_H
#define GRIDLAW_FORMATS_READ_TYPED_HEADER_H

#include "formats/read/row.h"

enum { MOST_HEADER_NUMBERS = 3 };

typedef struct {
    long long numbers[MOST_HEADER_NUMBERS];
    int count;
} Header;

/* Adds the line's numbers. False if it has anything else, or too many. */
bool header_add_line(Header *header, const Row *line);
bool is_header_line(const Row *line);

/* Whether it has at least a side right, of a grid or a line of that shape; or all of it. */
bool header_suits(const ReadContext *context, const Header *header, int height, int width);
bool header_states(const ReadContext *context, const Header *header, int height, int width);

/* Gives the puzzle its k. Fails if the size is another. */
void apply_header(ReadContext *context, const Header *header, Puzzle *puzzle);

#endif

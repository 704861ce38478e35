#include "formats/links/body.h"

static const int *take_cells(BodyReader *reader, const Part *part) {
    return take_entries(reader, part->codec, puzzle_cell_count(reader->puzzle), "cells");
}

static void read_numbers(BodyReader *reader, const Part *part) {
    const int *entries = take_cells(reader, part);
    for (int cell = 0; cell < puzzle_cell_count(reader->puzzle); cell++)
        add_entry_as_clue(reader, part, cell, entries[cell]);
}

static void write_numbers(BodyWriter *writer, const Part *part) {
    const int count = writer->model->cell_count;
    put_entries(writer, part->codec, show_clues(writer, part, count), count);
}

const PartShape cell_numbers = {read_numbers, write_numbers};

static void read_holes(BodyReader *reader, const Part *part) {
    const int *entries = take_cells(reader, part);
    for (int cell = 0; cell < puzzle_cell_count(reader->puzzle); cell++) {
        if (entries[cell] != NO_ENTRY)
            reader->puzzle->givens[cell] = HOLE;
        if (entries[cell] >= 0)
            add_entry_as_clue(reader, part, cell, entries[cell]);
    }
}

static void write_holes(BodyWriter *writer, const Part *part) {
    const Puzzle *puzzle = writer->puzzle;
    const int count = puzzle_cell_count(puzzle);
    int *entries = show_clues(writer, part, count);
    for (int i = 0; i < puzzle->clues.count; i++)
        writer->shows_clue[i] &= puzzle->givens[puzzle->clues.items[i].place] == HOLE;
    for (int cell = 0; cell < count; cell++) {
        writer->shows_given[cell] = puzzle->givens[cell] == HOLE;
        if (puzzle->givens[cell] == HOLE && entries[cell] == NO_ENTRY)
            entries[cell] = BARE_ENTRY;
    }
    put_entries(writer, part->codec, entries, count);
}

const PartShape numbered_holes = {read_holes, write_holes};

static void read_marks(BodyReader *reader, const Part *part) {
    const int *entries = take_cells(reader, part);
    for (int cell = 0; cell < puzzle_cell_count(reader->puzzle); cell++)
        if (entries[cell] > 0)
            add_entry_as_clue(reader, &(Part){.kind = part->kind + entries[cell] - 1}, cell,
                              BARE_ENTRY);
}

static void write_marks(BodyWriter *writer, const Part *part) {
    const Clues clues = writer->puzzle->clues;
    int *entries = NEW_ARRAY(writer->out->scope, int, writer->model->cell_count);
    for (int mark = 1; mark <= part->codec->largest; mark++)
        for (int i = 0; i < clues.count; i++) {
            const Clue *clue = &clues.items[i];
            if (clue->kind == writer->kinds[part->kind + mark - 1] && !entries[clue->place]) {
                entries[clue->place] = mark;
                writer->shows_clue[i] = true;
            }
        }
    put_entries(writer, part->codec, entries, writer->model->cell_count);
}

const PartShape cell_marks = {read_marks, write_marks};

/* A codec that has NO_ENTRY writes that for a cell without a given, and its part is left out if
 * there are none at all. Others write 0. */
static void read_given_symbols(BodyReader *reader, const Part *part) {
    Puzzle *puzzle = reader->puzzle;
    const bool are_numbers = part->codec->blank == NO_ENTRY;
    const int *entries = are_numbers && is_body_over(reader) ? NULL : take_cells(reader, part);
    for (int cell = 0; entries && cell < puzzle_cell_count(puzzle); cell++) {
        if (are_numbers && (entries[cell] == 0 || entries[cell] > puzzle->width))
            fail_at(reader->scope, puzzle->position,
                    "the link gives %d at %s; the symbols are 1..%d", entries[cell],
                    cell_name(reader->scope, puzzle->width, cell), puzzle->width);
        puzzle->givens[cell] = entries[cell] > 0 ? entries[cell] - 1 : UNDECIDED;
    }
}

static void write_given_symbols(BodyWriter *writer, const Part *part) {
    const int count = writer->model->cell_count;
    int *entries = new_filled_ints(writer->out->scope, count, part->codec->blank);
    bool is_wanted = part->codec->blank != NO_ENTRY;
    for (int cell = 0; cell < count; cell++)
        if (writer->puzzle->givens[cell] >= 0) {
            entries[cell] = writer->puzzle->givens[cell] + 1;
            writer->shows_given[cell] = is_wanted = true;
        }
    if (is_wanted)
        put_entries(writer, part->codec, entries, count);
}

const PartShape given_symbols = {read_given_symbols, write_given_symbols};

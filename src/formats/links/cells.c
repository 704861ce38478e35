#include "formats/links/parts.h"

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

static void read_stones(BodyReader *reader, const Part *part) {
    const int *entries = take_cells(reader, part);
    for (int cell = 0; cell < puzzle_cell_count(reader->puzzle); cell++)
        reader->puzzle->givens[cell] = entries[cell] > 0 ? entries[cell] - 1 : UNDECIDED;
}

/* Enters each given symbol, counted from 1. False if there are none. */
static bool show_givens(BodyWriter *writer, int *entries) {
    bool has_any = false;
    for (int cell = 0; cell < writer->model->cell_count; cell++) {
        const int given = writer->puzzle->givens[cell];
        if (given >= 0) {
            entries[cell] = given + 1;
            writer->shows_given[cell] = has_any = true;
        }
    }
    return has_any;
}

static void write_stones(BodyWriter *writer, const Part *part) {
    int *entries = NEW_ARRAY(writer->out->scope, int, writer->model->cell_count);
    show_givens(writer, entries);
    put_entries(writer, part->codec, entries, writer->model->cell_count);
}

const PartShape stones = {read_stones, write_stones};

static void read_given_numbers(BodyReader *reader, const Part *part) {
    Puzzle *puzzle = reader->puzzle;
    const int *entries = is_body_over(reader) ? NULL : take_cells(reader, part);
    for (int cell = 0; entries && cell < puzzle_cell_count(puzzle); cell++) {
        if (entries[cell] == 0 || entries[cell] > puzzle->width)
            fail_at(reader->scope, puzzle->position,
                    "the link gives %d at %s; the symbols are 1..%d", entries[cell],
                    cell_name(reader->scope, puzzle->width, cell), puzzle->width);
        puzzle->givens[cell] = entries[cell] > 0 ? entries[cell] - 1 : UNDECIDED;
    }
}

static void write_given_numbers(BodyWriter *writer, const Part *part) {
    int *entries = new_filled_ints(writer->out->scope, writer->model->cell_count, NO_ENTRY);
    if (show_givens(writer, entries))
        put_entries(writer, part->codec, entries, writer->model->cell_count);
}

const PartShape given_numbers = {read_given_numbers, write_given_numbers};

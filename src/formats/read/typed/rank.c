/* The order of docs/formats.md: the rules accept it; it leaves out less; its givens do not clash;
 * it is square. If all have failed, the one that makes most sense of the text gives the message. */
#include "formats/read/typed/candidate.h"

#include <stdlib.h>

enum { KEY_LENGTH = 6 };

typedef struct {
    int parts[KEY_LENGTH];
} Key;

/* `--input grid` leaves out nothing to please the rules. */
static Key key_of(const Candidate *candidate) {
    const int standing = (int)candidate->standing, shape = (int)candidate->shape;
    if (standing != STANDING_FAILED || (candidate->context.input->forced && candidate->puzzle))
        return (Key){{true, -candidate->dropped, standing, shape}};
    const int on_top = candidate->by_line && shape == SHAPE_UNLIKELY ? -1 : candidate->first;
    const bool was_read = candidate->puzzle && !candidate->is_band;
    const bool is_cropped = candidate->dropped > candidate->first;
    return (Key){
        {false, on_top, was_read && !is_cropped, shape, candidate->by_line, -candidate->dropped}};
}

static int compare(const Candidate *first, const Candidate *second) {
    const Key a = key_of(first), b = key_of(second);
    for (int i = 0; i < KEY_LENGTH; i++)
        if (a.parts[i] != b.parts[i])
            return a.parts[i] - b.parts[i];
    return 0;
}

/* A sure title is no row, unless it completes a square; nor a puzzle of its own. */
static bool takes_title_for_cells(const Candidate *candidate, const Candidate *titled) {
    if (!titled->is_sure || (titled->by_line && titled->standing == STANDING_FAILED) ||
        candidate->titles >= titled->titles || (candidate->titles > 0 && !candidate->by_line))
        return false;
    if (candidate->by_line)
        return candidate->rows.count == 1 || titled->by_line || titled->rows.count == 1;
    const Rows rows = candidate->rows;
    return candidate->shape != SHAPE_SQUARE || rows.count <= max_int(2, titled->titles) ||
           rows.items[0].packed != rows.items[1].packed;
}

static Candidates without_misread_titles(Scope *scope, Candidates all) {
    Candidates kept = {0};
    FOR_EACH (Candidate *, candidate, all) {
        bool is_misread = false;
        FOR_EACH (Candidate *, titled, all)
            is_misread |= takes_title_for_cells(*candidate, *titled);
        const ReadContext *context = &(*candidate)->context;
        if (!is_misread || ((*candidate)->puzzle && (context->input->forced || context->subject)))
            PUSH(scope, kept, *candidate);
    }
    return kept;
}

/* Examining needs the ground model, which a square without a rival can spare. */
static void examine(Candidates candidates) {
    int readable = 0;
    FOR_EACH (Candidate *, candidate, candidates)
        readable += (*candidate)->standing != STANDING_FAILED;
    FOR_EACH (Candidate *, candidate, candidates)
        if (readable > 1 || (*candidate)->shape != SHAPE_SQUARE)
            examine_grid(*candidate);
}

static void mention_other_height(Candidate *best, const Candidate *rival) {
    const Candidate *joined = best->is_band ? rival : best;
    if (best->is_band != rival->is_band && rival->standing != STANDING_FAILED &&
        best->dropped == rival->dropped && joined->shape >= SHAPE_JOINED)
        reading_note(&best->context,
                     "blank lines were taken to %s; height=%d would read it the other way",
                     best->is_band ? "part grids" : "lie within one grid", rival->rows.count);
}

/* Each row may just end in a separator. */
static void mention_other_width(Candidate *best, const Candidate *rival) {
    const Puzzle *wide = best->puzzle, *square = rival->puzzle;
    if (!best->by_line && wide && square && rival->standing != STANDING_FAILED &&
        square->width == square->height && wide->height == square->height &&
        wide->width == square->width + 1 && !best->context.input->forced)
        reading_note(&best->context,
                     "read as %d×%d, with an empty column; width=%d leaves that out", wide->height,
                     wide->width, square->width);
}

static void mention_other_layout(Candidate *best, const Candidate *rival) {
    ReadContext *context = &best->context;
    const Candidate *grid = best->by_line ? rival : best, *lines = best->by_line ? best : rival;
    const Puzzle *puzzle = grid->puzzle;
    if (!puzzle || lines->rows.count == 1)
        return;
    if (compare(best, rival) == 0 && best->standing == STANDING_SOUND) {
        stream_break(context->stream);
        REFUSE(context,
               "these %d lines may be %d puzzles or one %d×%d grid; say which with `--input lines` "
               "or `--input grid`",
               puzzle->height, puzzle->height, puzzle->height, puzzle->width);
    }
    if (best == grid && lines->is_all_sound)
        reading_note(context, "read as one %d×%d grid; `--input lines` reads a puzzle a line",
                     puzzle->height, puzzle->width);
    if (best == lines && abs(puzzle->height - puzzle->width) <= 1)
        reading_note(context, "read as a puzzle a line; `--input grid` reads one grid");
}

Candidate *choose_candidate(Candidates candidates) {
    FOR_EACH (Candidate *, candidate, candidates)
        ((*candidate)->by_line ? survey_lines : parse_grid)(*candidate);
    candidates = without_misread_titles(candidates.items[0]->context.scope, candidates);
    examine(candidates);
    Candidate *best = candidates.items[0];
    FOR_EACH (Candidate *, candidate, candidates)
        if (compare(*candidate, best) > 0)
            best = *candidate;
    FOR_EACH (Candidate *, candidate, candidates)
        if (best->standing != STANDING_FAILED && (*candidate)->first == best->first)
            ((*candidate)->by_line == best->by_line ? mention_other_height
                                                    : mention_other_layout)(best, *candidate);
    FOR_EACH (Candidate *, candidate, candidates)
        if (best->standing != STANDING_FAILED && (*candidate)->first == best->first)
            mention_other_width(best, *candidate);
    return best;
}

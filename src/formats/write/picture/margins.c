/* What stands beside the grid. */
#include "formats/write/picture/picture.h"

#include "formula/formula.h"

static void deepen(Scope *scope, Margin *margin, int more) {
    margin->depth += more;
    while (margin->entries.count < margin->depth * margin->lines) {
        PUSH(scope, margin->entries, NULL);
        PUSH(scope, margin->colours, NULL);
    }
}

static int depth_of(const Clue *clue) {
    return clue->shapes ? 1 : max_int(1, clue->value_count);
}

/* A list starts at its outer end, as its line is counted from that side. */
static void enter_clue(const Picture *picture, Margin *margin, int start, const Clue *clue) {
    const Lettering *lettering = lettering_of(picture, clue);
    const char **nearest = &margin->entries.items[start * margin->lines + clue->place];
    Span values = span_of(shown_values(picture, clue));
    for (int i = depth_of(clue) - 1; i >= 0; i--)
        nearest[(ptrdiff_t)i * margin->lines] =
            span_string(picture->scope, i > 0 ? span_cut(&values, ',') : values);
    for (int i = 0; i < depth_of(clue) && lettering->has_colour; i++)
        margin->colours.items[(start + i) * margin->lines + clue->place] = &lettering->colour;
    *nearest = inscription_text(
        picture, (Inscription){format_string(picture->scope, "%s%s", *nearest, lettering->suffix),
                               lettering->figure, .way = clue->way});
    if (!**nearest)
        *nearest = "?";
}

/* Each kind has a band of its own. */
static void add_bands(const Picture *picture, Margin *margins, int kind) {
    const Clues clues = picture->model->puzzle->clues;
    int depths[DIRECTIONS] = {0};
    FOR_EACH (const Clue, clue, clues)
        if (clue->kind == kind)
            depths[clue->side] = max_int(depths[clue->side], depth_of(clue));
    for (int side = 0; side < DIRECTIONS; side++) {
        deepen(picture->scope, &margins[side], depths[side]);
        margins[side].has_lists |= depths[side] > 1;
    }
    FOR_EACH (const Clue, clue, clues)
        if (clue->kind == kind)
            enter_clue(picture, &margins[clue->side],
                       margins[clue->side].depth - depths[clue->side], clue);
}

/* Rays have the innermost band. Print draws them itself, where their lines meet it. */
static void add_rays(const Picture *picture, Margin *margins) {
    const Model *model = picture->model;
    FOR_EACH (const Ray, ray, picture->clues.rays) {
        const int row = ray->cell / model->width - ray->step.rows;
        const int column = ray->cell % model->width - ray->step.columns;
        const bool is_beyond[DIRECTIONS] = {row < 0, row >= model->height, column < 0,
                                            column >= model->width};
        for (int side = 0; side < DIRECTIONS; side++) {
            Margin *margin = &margins[side];
            const int line = side <= DIRECTION_DOWN ? column : row;
            if (!is_beyond[side])
                continue;
            deepen(picture->scope, margin, 1 - margin->depth);
            if (is_terminal(picture->medium) && line >= 0 && line < margin->lines)
                margin->entries.items[line] =
                    inscription_text(picture, (Inscription){ray->text, .way = ray->step});
        }
    }
}

/* On the first side, unless only the second is free of clues. Where the numbers are wide
 * already, only the first has the prefix. */
static void add_numbers(Scope *scope, Margin *first, Margin *second, const char *prefix) {
    Margin *margin = first->depth > 0 && second->depth == 0 ? second : first;
    deepen(scope, margin, 1);
    margin->is_numbered = true;
    for (int line = 0; line < margin->lines; line++)
        margin->entries.items[(margin->depth - 1) * margin->lines + line] =
            format_string(scope, "%s%d", line == 0 || margin->lines < 10 ? prefix : "", line + 1);
}

/* As places do, and the numbers in a grid hardly would in every line. */
static bool has_distinct_weights(const LinearBound *sum) {
    for (int i = 0; i < sum->count; i++) {
        const Range own = addends_range(&sum->addends[i], 1);
        for (int j = 0; j < i; j++) {
            const Range other = addends_range(&sum->addends[j], 1);
            if (own.most - own.least == other.most - other.least)
                return false;
        }
    }
    return true;
}

/* Whether numbers at the top or left weigh cells by their places, which a player then needs. */
static bool weighs_places(Scope *parent, const Model *model, const Margin *margins) {
    if (margins[DIRECTION_DOWN].depth + margins[DIRECTION_RIGHT].depth > 0 ||
        margins[DIRECTION_UP].has_lists || margins[DIRECTION_LEFT].has_lists)
        return false;
    Scope *scope = scope_open(parent);
    const Formula *formula = formula_new(
        scope, model, &(FormulaOptions){.presolve = PRESOLVE_NONE, .ignores_objective = true});
    int weighted = 0, others = 0;
    FOR_EACH (const Primitive, primitive, formula->primitives) {
        if (primitive->kind != PRIMITIVE_LINEAR || primitive->constraint == NO_CONSTRAINT)
            continue;
        const Clue *clue = model->constraints.items[primitive->constraint].group->clue;
        if (clue && has_sides(&model->clue_kinds.items[clue->kind]) && primitive->linear.count > 1)
            ++*(has_distinct_weights(&primitive->linear) ? &weighted : &others);
    }
    scope_close(scope);
    return weighted > 0 && others == 0;
}

void lay_out_margins(Picture *picture, bool numbered) {
    Scope *scope = picture->scope;
    const Model *model = picture->model;
    Margin *margins = NEW_ARRAY(scope, Margin, DIRECTIONS);
    picture->margins = margins;
    margins[DIRECTION_UP].lines = margins[DIRECTION_DOWN].lines = model->width;
    margins[DIRECTION_LEFT].lines = margins[DIRECTION_RIGHT].lines = model->height;
    add_rays(picture, margins);
    for (int kind = 0; kind < model->clue_kinds.count; kind++)
        if (has_sides(&model->clue_kinds.items[kind]))
            add_bands(picture, margins, kind);
    bool has_clues = false;
    for (int side = 0; side < DIRECTIONS; side++)
        has_clues |= margins[side].depth > 0;
    if (!numbered && !(has_clues && weighs_places(scope, model, margins)))
        return;
    /* Beside clues, bare numbers would be taken for more of them. */
    const bool has_letters = has_clues && numbered;
    add_numbers(scope, &margins[DIRECTION_UP], &margins[DIRECTION_DOWN], has_letters ? "c" : "");
    add_numbers(scope, &margins[DIRECTION_LEFT], &margins[DIRECTION_RIGHT], has_letters ? "r" : "");
}

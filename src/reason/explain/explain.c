#include "reason/explain/explain.h"

#include "reason/explain/phrases.h"
#include "solve/solve.h"

/* More cells than this are better seen on the grid than read in a list. */
enum { MOST_LISTED_DIFFERENCES = 16 };

const char *grade_word(Grade grade) {
    return grade == GRADE_EASY ? "easy" : grade == GRADE_MEDIUM ? "medium" : "hard";
}

/* It shows no grid but the givens, until told otherwise. */
static Explanation begin(Scope *scope, ExplanationKind kind, const Answer *answer) {
    return (Explanation){
        .kind = kind,
        .answer = {.model = answer->model, .verdict = answer->verdict, .guessed = answer->guessed},
        .theory =
            theory_new(scope, answer->verdict == VERDICT_NONE ? focus_on_clash(scope, answer->model)
                                                              : answer->model)};
}

static const char *say_spare(Speaker speaker, SpareGivens spare) {
    const Theory *theory = speaker.theory;
    if (theory->model->objective.term)
        return "";
    if (spare.alone.count == 0) {
        const bool has_givens =
            theory->premises.count > 0 &&
            theory->premises.items[theory->premises.count - 1].kind == PREMISE_GIVEN;
        return has_givens ? "\nNo given could be removed." : "";
    }
    const char *together = say_sites(speaker, spare.together, "and");
    if (spare.together.count == spare.alone.count)
        return SAY(speaker, "\nThe given%s at %s could be removed.", plural(spare.alone.count),
                   together);
    const char *any = SAY(speaker, "\nAny one of the givens at %s could be removed.",
                          say_sites(speaker, spare.alone, "and"));
    return spare.together.count == 1
               ? any
               : SAY(speaker, "%s\nThose at %s could all be removed together.", any, together);
}

static Explanation explain_path(Scope *scope, const Answer *answer) {
    Explanation path = begin(scope, EXPLAINS_PATH, answer);
    const Speaker speaker = {scope, path.theory, NULL};
    path.answer.grid = answer->grid;
    path.steps = path_to_solution(scope, path.theory, answer->grid);
    /* Without a given, the best value might be another. */
    if (!answer->model->objective.term)
        path.spare = find_spare_givens(scope, path.theory);
    path.grade = GRADE_EASY;
    const char *hardest = "";
    for (int i = 0; i < path.steps.count; i++)
        if (path.steps.items[i].grade > path.grade) {
            path.grade = path.steps.items[i].grade;
            hardest = SAY(speaker, ", because of step %d", i + 1);
        }
    long long best;
    const char *value = objective_value(scope, answer->model, answer->grid, &best)
                            ? SAY(speaker, ", given that the best value is %lld", best)
                            : "";
    path.text = SAY(speaker, "The solution is unique%s. Difficulty: %s%s.%s", value,
                    grade_word(path.grade), hardest, say_spare(speaker, path.spare));
    return path;
}

static Explanation explain_conflict(Scope *scope, const Answer *answer) {
    Explanation none = begin(scope, EXPLAINS_CONFLICT, answer);
    none.conflict = find_conflict(scope, none.theory);
    none.answer.marked = none.conflict.marked;
    none.text = format_string(scope, "There is no solution. %s", none.conflict.text);
    return none;
}

static bool is_blank(const Theory *theory, int site) {
    return site_given(theory->model, site) == UNDECIDED && has_variables(theory, site);
}

static const char *say_ambiguity(Speaker speaker, Ints undecided, const int *common) {
    const Model *model = speaker.theory->model;
    Ints forced = {0};
    for (int site = 0; site < model->site_count; site++)
        if (common[site] >= 0 && is_blank(speaker.theory, site))
            PUSH(speaker.scope, forced, site);
    const char *noun = model->site_count > model->cell_count ? "place" : "cell";
    const char *marked = undecided.count <= MOST_LISTED_DIFFERENCES
                             ? say_sites(speaker, undecided, "and")
                             : SAY(speaker, "the %d marked %ss", undecided.count, noun);
    const char *differ = SAY(speaker, "There are several solutions, which differ at %s.", marked);
    if (forced.count == 0)
        return SAY(speaker, "%s No open %s is the same in all of them.", differ, noun);
    return SAY(speaker, "%s The other %s the same in all of them.", differ,
               forced.count == 1 ? SAY(speaker, "open %s is", noun)
                                 : SAY(speaker, "%d open %ss are", forced.count, noun));
}

static Explanation explain_ambiguity(Scope *scope, const Answer *answer, const int *common) {
    Explanation several = begin(scope, EXPLAINS_AMBIGUITY, answer);
    for (int site = 0; site < answer->model->site_count; site++)
        if (common[site] == UNDECIDED)
            PUSH(scope, several.undecided, site);
    several.answer.grid = common;
    several.answer.marked = new_set(scope, answer->model->site_count, several.undecided);
    several.text = say_ambiguity((Speaker){scope, several.theory, NULL}, several.undecided, common);
    return several;
}

Explanation explain_answer(Scope *scope, const Answer *answer) {
    if (answer->verdict == VERDICT_UNIQUE)
        return explain_path(scope, answer);
    if (answer->verdict == VERDICT_MULTIPLE)
        return explain_ambiguity(scope, answer, find_common_sites(scope, answer));
    return explain_conflict(scope, answer);
}

static const char *say_blame(Speaker speaker, Blame blame) {
    const char *all = say_sites(speaker, blame.sites, "and");
    bool is_pencilled = blame.kind == BLAME_EACH;
    FOR_EACH (const int, site, blame.sites)
        is_pencilled &= site_given(speaker.theory->model, *site) == UNDECIDED;
    if (is_pencilled)
        return SAY(speaker, "The pencil marks at %s leave out the right symbol.", all);
    if (blame.kind == BLAME_EACH)
        return blame.sites.count == 1 ? SAY(speaker, "The mark at %s is wrong.", all)
                                      : SAY(speaker, "The marks at %s are wrong.", all);
    if (blame.kind == BLAME_SOME)
        return SAY(speaker, "More than one mark is wrong. At least one is among %s.", all);
    return SAY(speaker, "A mark is wrong. If only one is, it is the one at %s.",
               say_sites(speaker, blame.sites, "or"));
}

static Explanation point_at_mistake(Scope *scope, const Answer *answer, Blame blame) {
    Explanation mistake = begin(scope, EXPLAINS_MISTAKE, answer);
    mistake.blame = blame;
    mistake.answer.verdict = VERDICT_NONE;
    mistake.answer.marked = new_set(scope, answer->model->site_count, blame.sites);
    mistake.text = say_blame((Speaker){scope, mistake.theory, NULL}, blame);
    return mistake;
}

/* A player who has placed every tree need not cross out the other cells. */
static bool is_finished(const Theory *theory, const int *solution) {
    const Model *model = theory->model;
    for (int site = 0; site < model->site_count; site++)
        if (is_blank(theory, site) &&
            draws_something(theory, literal_of(theory, site, solution[site])))
            return false;
    return true;
}

static Explanation show_next_step(Scope *scope, const Answer *answer, const int *forced) {
    Explanation next = begin(scope, EXPLAINS_NEXT_STEP, answer);
    int *grid = model_givens(scope, answer->model);
    next.answer.grid = grid;
    if (answer->verdict == VERDICT_UNIQUE && is_finished(next.theory, forced)) {
        next.text = "The puzzle is solved.";
        return next;
    }
    const Step step = next_step(scope, next.theory, forced, grid);
    Ints sites = {0};
    FOR_EACH (const int, literal, step.literals)
        PUSH(scope, sites, literal_site(next.theory, *literal));
    PUSH(scope, next.steps, step);
    next.answer.marked = new_set(scope, answer->model->site_count, sites);
    next.text = step.text;
    return next;
}

static Explanation hint_at_answer(Scope *scope, const Answer *answer, const Model *trusted) {
    const Model *model = answer->model;
    if (answer->verdict == VERDICT_UNIQUE)
        return show_next_step(scope, answer, answer->grid);
    if (answer->verdict == VERDICT_NONE) {
        const Blame blame = blame_givens(scope, model, trusted);
        return blame.sites.count > 0 ? point_at_mistake(scope, answer, blame)
                                     : explain_conflict(scope, answer);
    }
    const int *common = find_common_sites(scope, answer);
    bool some_is_forced = false;
    for (int site = first_site(&model->geometry); site < model->site_count; site++)
        some_is_forced |= common[site] >= 0 && site_given(model, site) == UNDECIDED;
    return some_is_forced ? show_next_step(scope, answer, common)
                          : explain_ambiguity(scope, answer, common);
}

/* The marks that differ from what is known. */
static Blame blame_marks(Scope *scope, const Answer *answer, const int *progress) {
    const int *known =
        answer->verdict == VERDICT_UNIQUE ? answer->grid : model_givens(scope, answer->model);
    Blame blame = {BLAME_EACH, {0}};
    for (int site = 0; site < answer->model->site_count; site++)
        if (progress[site] >= 0 && known[site] >= 0 && progress[site] != known[site])
            PUSH(scope, blame.sites, site);
    FOR_EACH (const Pair, struck, answer->model->puzzle->struck)
        if (known[struck->first] == struck->second)
            PUSH(scope, blame.sites, struck->first);
    sort_distinct(&blame.sites);
    return blame;
}

Explanation give_hint(Scope *scope, const Answer *answer, const int *progress) {
    if (!progress)
        return hint_at_answer(scope, answer, NULL);
    if (answer->verdict == VERDICT_NONE)
        return explain_conflict(scope, answer);
    Answer marked = *answer;
    marked.model = model_with_givens(scope, answer->model, progress);
    const Blame blame = blame_marks(scope, answer, progress);
    if (blame.sites.count > 0)
        return point_at_mistake(scope, &marked, blame);
    if (answer->verdict == VERDICT_MULTIPLE) {
        marked = solve_model(scope, marked.model, &(SolveOptions){0});
        marked.guessed = answer->guessed;
    }
    return hint_at_answer(scope, &marked, answer->model);
}

/* --checkpoint, and the ranks of gridlaw-mpi. */
#include "app/commands/commands.h"

#include "count/count.h"

typedef struct LongCount {
    Scope *scope; /* of the whole command */
    LongRun run;
    Store store;
} LongCount;

void prepare_long_count(Scope *scope, Request *request) {
    const Options *options = request->options;
    if (options->checkpoint_every > 0 && !options->checkpoint)
        fail(scope, STATUS_BAD_INPUT, "--checkpoint-every needs --checkpoint");
    if (!options->checkpoint && !options->ranks)
        return;
    const char *who = options->checkpoint ? "--checkpoint" : "gridlaw-mpi";
    if (options->limit || request->inputs.count > 1)
        fail(scope, STATUS_BAD_INPUT, "%s takes %s", who,
             options->limit ? "no --limit" : "one puzzle at a time");
    request->long_count = NEW(scope, LongCount);
    *request->long_count = (LongCount){scope,
                                       {.ranks = options->ranks ? options->ranks : &lone_rank,
                                        .interval = options->checkpoint_every,
                                        .is_verbose = options->verbose},
                                       {options->checkpoint, .version = GRIDLAW_VERSION}};
}

/* It leaves out the values of a range, which may grow. It only keeps counts from sharing a folder:
 * each piece of work is filed under a fingerprint of its own model. */
static uint64_t command_fingerprint(Scope *scope, const Request *request, const Model *model) {
    const Options *options = request->options;
    uint64_t hash = request->varying.count > 0 ? 0 : model_fingerprint(scope, model, true);
    const Statements statements = rules_statements(scope, request->rules);
    FOR_EACH (const Statement *, statement, statements)
        hash = hash_add_span(hash, span_of((*statement)->text));
    FOR_EACH (const Setting, setting, request->settings) {
        const bool varies = settings_find(&request->varying, setting->name);
        hash += hash_add_span(varies ? 0 : (uint64_t)setting->value, span_of(setting->name));
    }
    const char *const words[] = {options->by, options->shard, options->rows};
    for (int i = 0; i < COUNT_OF(words); i++)
        hash = hash_add_span(hash, span_of(words[i] ? words[i] : ""));
    return hash_add(hash, (uint64_t)options->up_to);
}

static void pass_on_note(void *listener, const char *message) {
    Report *report = listener;
    const Ranks *ranks = report->request->long_count->run.ranks;
    if (ranks->index > 0)
        ranks->say(message);
    else
        report_note(report, NULL, STATUS_OK, "%s", message);
}

const LongRun *long_run_for(Scope *scope, const Request *request, Report *report,
                            const Model *model) {
    LongCount *own = request->long_count;
    if (!own)
        return NULL;
    own->run.note = pass_on_note;
    own->run.listener = report;
    if (own->store.folder && !own->run.store) {
        own->store.command = command_fingerprint(scope, request, model);
        store_open(own->scope, &own->store, own->run.ranks);
        own->run.store = &own->store;
    }
    return &own->run;
}

bool holds_on_all_ranks(Scope *scope, const Request *request, bool holds) {
    return !request->long_count ? holds
                                : !ranks_unite(scope, request->long_count->run.ranks, 0, !holds);
}

#include "base/scope.h"

#include "base/random.h"
#include "base/unicode.h"
#include "base/workers.h"
#include "support/test.h"

static void count_release(void *count) {
    ++*(int *)count;
}

static void fail_deep_down(Scope *scope, void *released) {
    Scope *inner = scope_open(scope_open(scope));
    scope_defer(inner, count_release, released);
    fail(inner, STATUS_BAD_INPUT, "row %d", 5);
}

TEST(closing_a_scope_releases_what_a_failure_left_behind) {
    int released = 0;
    Scope *own = scope_open(scope);
    EXPECT_STRING(failure_of(own, fail_deep_down, &released)->message, "row 5");
    EXPECT_INT(released, 0);
    scope_close(own);
    EXPECT_INT(released, 1);
}

static void allocate_megabytes(Scope *scope, void *count) {
    scope_allocate(scope, *(size_t *)count, 1 << 20);
}

TEST(memory_past_the_budget_is_a_stop) {
    scope_budget(scope)->memory_limit = 4 << 20;
    EXPECT_INT(failure_of(scope, allocate_megabytes, &(size_t){3})->status, STATUS_OK);
    const Failure *failure = failure_of(scope, allocate_megabytes, &(size_t){2});
    EXPECT(failure->status == STATUS_STOPPED && failure->out_of_memory);
    EXPECT_STRING(failure->message, "out of memory: the limit is 4 MiB");
    EXPECT_INT(failure_of(scope, allocate_megabytes, &(size_t){SIZE_MAX / 2})->status,
               STATUS_STOPPED);
}

typedef struct {
    int taken, finished, failing;
    bool in_order;
} Numbers;

static void *next_number(Scope *scope, void *data) {
    Numbers *numbers = data;
    const int number = numbers->taken++;
    return number < 2000 ? COPY_ARRAY(scope, &number, 1) : NULL;
}

static void work_on_number(Scope *scope, void *data, void *item) {
    if (*(int *)item == ((const Numbers *)data)->failing)
        fail(scope, STATUS_BAD_INPUT, "item %d", *(int *)item);
}

static bool finish_number(Scope *scope, void *data, void *item) {
    (void)scope;
    Numbers *numbers = data;
    numbers->in_order &= *(int *)item == numbers->finished++;
    return true;
}

static void run_numbers(Scope *scope, void *numbers) {
    pipeline_run(scope, &(Pipeline){next_number, work_on_number, finish_number, numbers, 3});
}

TEST(a_pipeline_finishes_in_order_up_to_its_first_failure) {
    for (int jobs = 1; jobs <= 5; jobs++) {
        scope_budget(scope)->jobs = jobs;
        Numbers whole = {.failing = -1, .in_order = true}, cut = {.failing = 777, .in_order = true};
        run_numbers(scope, &whole);
        EXPECT(whole.in_order && whole.finished == 2000);
        EXPECT_STRING(failure_of(scope, run_numbers, &cut)->message, "item 777");
        EXPECT(cut.in_order && cut.finished == 777);
    }
}

/* The first output of the reference SplitMix64 from the seed 0. */
TEST(random_numbers_are_the_same_everywhere) {
    EXPECT(random_next(&(Random){0}) == 0xe220a8397b1dcdafU);
}

TEST(text_is_made_safe_for_a_terminal) {
    EXPECT_STRING(printable_string(scope, span_of("a\x1b[2J\n\xc2\x9b\xff é")), "a?[2J???? é");
    EXPECT_INT(grapheme_length(span_of("👩‍🌾x")), 11);
}

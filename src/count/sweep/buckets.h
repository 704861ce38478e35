/* Entries sorted into buckets by several workers at once, and later read a bucket at a time. They
 * lie in pages that are recycled as they are read, so two layers need little more room than one. */
#ifndef GRIDLAW_COUNT_SWEEP_BUCKETS_H
#define GRIDLAW_COUNT_SWEEP_BUCKETS_H

#include "count/engine.h"

typedef struct Page {
    struct Page *next;
    int used; /* words */
    Word words[];
} Page;

typedef struct {
    Job *job;
    Scope *scope;
    int page_words;
    int slab_pages; /* how many were last allocated at once */
    Page *spare;
} Pages;

/* No entry may be longer than `entry_words`. */
Pages pages_new(Scope *scope, Job *job, int entry_words);

/* Each worker has a list of pages for each bucket. */
typedef struct {
    Pages *pages;
    int count, workers;
    Page **lists;
} Buckets;

Buckets buckets_new(Scope *scope, Pages *pages, int count);

static inline Page **bucket_list(const Buckets *buckets, int worker, int bucket) {
    return &buckets->lists[worker * buckets->count + bucket];
}

/* `scope` is the calling worker's, here and below. */
void list_add_page(Scope *scope, Pages *pages, Page **list);
void list_recycle(Pages *pages, Page **list);

/* Room for one more entry. */
static inline Word *list_extend(Scope *scope, Pages *pages, Page **list, int words) {
    if (!*list || (*list)->used + words > pages->page_words)
        list_add_page(scope, pages, list);
    (*list)->used += words;
    return (*list)->words + (*list)->used - words;
}

#endif

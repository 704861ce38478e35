#include "count/buckets.h"

enum { LEAST_PAGE_WORDS = 510 };

Pages pages_new(Scope *scope, Job *job, int entry_words) {
    return (Pages){job, scope, max_int(LEAST_PAGE_WORDS, entry_words), NULL};
}

Buckets buckets_new(Scope *scope, Pages *pages, int count) {
    const int workers = scope_jobs(scope);
    return (Buckets){pages, count, workers, NEW_ARRAY(scope, Page *, count * workers)};
}

typedef struct {
    Pages *pages;
    Page *taken;
} PageRequest;

static void take_page(Scope *scope, void *data) {
    (void)scope;
    PageRequest *request = data;
    Pages *pages = request->pages;
    request->taken = pages->spare;
    if (pages->spare)
        pages->spare = pages->spare->next;
    else
        request->taken = scope_resize(pages->scope, NULL, 0,
                                      sizeof(Page) + (size_t)pages->page_words * sizeof(Word));
}

void list_add_page(Scope *scope, Pages *pages, Page **list) {
    PageRequest request = {pages, NULL};
    job_share(scope, pages->job, take_page, &request);
    request.taken->next = *list;
    request.taken->used = 0;
    *list = request.taken;
}

void list_recycle(Pages *pages, Page **list) {
    if (!*list)
        return;
    Page *last = *list;
    while (last->next)
        last = last->next;
    pthread_mutex_lock(&pages->job->lock);
    last->next = pages->spare;
    pages->spare = *list;
    pthread_mutex_unlock(&pages->job->lock);
    *list = NULL;
}

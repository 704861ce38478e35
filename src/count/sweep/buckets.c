#include "count/sweep/stage.h"

enum { LEAST_PAGE_WORDS = 510, MOST_SLAB_PAGES = 256 };

Pages pages_new(Scope *scope, Job *job, int entry_words) {
    return (Pages){job, scope, max_int(LEAST_PAGE_WORDS, entry_words), 0, NULL};
}

Buckets buckets_new(Scope *scope, Pages *pages, int count) {
    const int workers = scope_jobs(scope);
    return (Buckets){pages, count, workers, NEW_ARRAY(scope, Page *, count * workers)};
}

typedef struct {
    Pages *pages;
    Page *taken;
} PageRequest;

/* Slabs are quicker to free than single pages, which matters when a stop finds millions in use. */
static void add_slab(Pages *pages) {
    const size_t bytes = sizeof(Page) + (size_t)pages->page_words * sizeof(Word);
    pages->slab_pages = min_int(pages->slab_pages + 1, MOST_SLAB_PAGES);
    char *slab = scope_resize(pages->scope, NULL, 0, (size_t)pages->slab_pages * bytes);
    for (int i = 0; i < pages->slab_pages; i++) {
        Page *page = (Page *)(slab + (size_t)i * bytes);
        page->next = pages->spare;
        pages->spare = page;
    }
}

static void take_page(Scope *scope, void *data) {
    (void)scope;
    PageRequest *request = data;
    Pages *pages = request->pages;
    if (!pages->spare)
        add_slab(pages);
    request->taken = pages->spare;
    pages->spare = pages->spare->next;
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

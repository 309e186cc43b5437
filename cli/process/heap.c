/* Touching fresh memory is a tenth to a third of a job. So the heap starts with a long stretch that
 * keeps what is freed, and is offered huge pages, which start on multiples of their size. Large
 * blocks that do not fit there go back to the system. */
#include "process/heap.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
#include <malloc.h>

enum { HUGE_PAGE = 2 << 20, LARGEST_BLOCK = 2 * HUGE_PAGE };
enum { FIRST_STRETCH = 48 * HUGE_PAGE, LATER_STRETCH = 8 * HUGE_PAGE };

/* A child's limit on memory is set from what it has, so it must not have much to spare. */
static void shorten_heap(void) { (void)malloc_trim(LATER_STRETCH); }

static bool is_tight(unsigned resource) {
    struct rlimit memory;
    return getrlimit(resource, &memory) != 0 || memory.rlim_cur / 8 < FIRST_STRETCH;
}

void heap_prepare(void) {
    const int stretch =
        is_tight(RLIMIT_DATA) || is_tight(RLIMIT_AS) ? LATER_STRETCH : FIRST_STRETCH;
    (void)mallopt(M_MMAP_THRESHOLD, LARGEST_BLOCK);
    (void)mallopt(M_TRIM_THRESHOLD, stretch + LATER_STRETCH);
    (void)mallopt(M_TOP_PAD, stretch);
    (void)sbrk((intptr_t)(-(uintptr_t)sbrk(0) % HUGE_PAGE));
    void *start = sbrk(0);
    void *volatile first_block = malloc(1);
    free(first_block);
    (void)madvise(start, (size_t)stretch, MADV_HUGEPAGE);
    (void)mallopt(M_TOP_PAD, LATER_STRETCH);
    (void)pthread_atfork(NULL, NULL, shorten_heap);
}
#else
void heap_prepare(void) {}
#endif

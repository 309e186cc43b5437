/* Touching fresh 4 KiB pages is a tenth of a small job. So the heap keeps what is freed, and its
 * first stretch is offered huge pages, which start on multiples of their size. */
#include "process/heap.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
#include <malloc.h>

enum { HUGE_PAGE = 2 << 20, LARGEST_BLOCK = 2 * HUGE_PAGE, STRETCH = 8 * HUGE_PAGE };

void heap_prepare(void) {
    (void)mallopt(M_MMAP_THRESHOLD, LARGEST_BLOCK);
    (void)mallopt(M_TOP_PAD, STRETCH);
    (void)sbrk((intptr_t)(-(uintptr_t)sbrk(0) % HUGE_PAGE));
    void *start = sbrk(0);
    void *volatile first_block = malloc(1);
    free(first_block);
    (void)madvise(start, STRETCH, MADV_HUGEPAGE);
}
#else
void heap_prepare(void) {}
#endif

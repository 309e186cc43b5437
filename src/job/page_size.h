/* Chooses the paper for a drawing whose scale is given. */
#ifndef JOB_PAGE_SIZE_H
#define JOB_PAGE_SIZE_H

#include "job/options/settings.h"

typedef burin_status paper_test(burin_context *context, const void *drawing,
                                const burin_paper *paper, bool *fits);

/* Sets `asked->paper` to the smallest that passes, unless the usual one does or none can. */
burin_status page_enlarge_paper(burin_context *context, settings *asked, paper_test *holds,
                                const void *drawing);

#endif

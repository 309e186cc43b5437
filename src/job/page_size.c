/* A printed page takes the next of the A series. A file for a cutter, or a page past A0, is only as
 * large as it must be. */
#include "job/page_size.h"

#include "base/context.h"
#include "compose/paper/paper.h"
#include "job/page.h"

static const char *const series[] = {"A4", "A4-portrait", "A3", "A3-portrait", "A2", "A2-portrait",
                                     "A1", "A1-portrait", "A0", "A0-portrait"};

typedef struct paper_search {
    burin_context *context;
    settings trial;
    paper_test *holds;
    const void *drawing;
    burin_paper paper; /* the last that was tried */
    bool fits;
} paper_search;

static burin_status try_size(paper_search *search, paper_size size) {
    search->trial.paper = size;
    TRY(page_checked_paper(search->context, &search->trial, &search->paper));
    return search->holds(search->context, search->drawing, &search->paper, &search->fits);
}

/* Shortens one side of a size that fits, to whole millimetres. */
static burin_status shorten(paper_search *search, paper_size *size, double *side, double least) {
    for (double too_short = least - 1; *side - too_short > 1;) {
        double enough = *side;
        *side = floor((too_short + enough) / 2);
        TRY(try_size(search, *size));
        too_short = search->fits ? too_short : *side;
        *side = search->fits ? *side : enough;
    }
    return BURIN_OK;
}

static burin_status find_least_size(paper_search *search, const burin_paper *usual) {
    const double longest = floor(BURIN_MAX_SIDE * DRAWING_UNIT);
    paper_size size = {NULL, longest, longest};
    TRY(try_size(search, size));
    if (!search->fits)
        return BURIN_OK;
    TRY(shorten(search, &size, &size.height, usual->height));
    TRY(shorten(search, &size, &size.width, usual->width));
    return try_size(search, size);
}

burin_status page_enlarge_paper(burin_context *context, settings *asked, paper_test *holds,
                                const void *drawing) {
    paper_search search = {.context = context, .trial = *asked, .holds = holds, .drawing = drawing};
    TRY(try_size(&search, (paper_size){0}));
    if (search.fits)
        return BURIN_OK;
    burin_paper usual = search.paper;
    for (size_t i = 0; i < COUNT_OF(series) && !search.fits && !page_may_be_cut(asked); i++)
        TRY(try_size(&search, (paper_size){.name = series[i]}));
    if (!search.fits)
        TRY(find_least_size(&search, &usual));
    if (!search.fits)
        return BURIN_OK;
    asked->paper = (paper_size){NULL, search.paper.width, search.paper.height};
    if (!page_may_be_cut(asked))
        context_warn(context, "at %s the drawing needs %.0f x %.0f mm paper, which it is given",
                     scale_as_ratio(asked->scale).text, search.paper.width, search.paper.height);
    return BURIN_OK;
}

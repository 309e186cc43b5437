/* What a page is asked to keep room for, and where its parts then lie. All in picture units. */
#ifndef COMPOSE_PAPER_PAGE_LAYOUT_H
#define COMPOSE_PAPER_PAGE_LAYOUT_H

#include "compose/paper/page_box.h"

/* For what is added to a page after its views. Starts as all zeros. */
typedef struct page_needs {
    double view_room; /* clear round each true or single view, and a section but for its top */
    double least_view_room; /* that a sheet may squeeze that to for the sake of its scale; or 0 */
    double pictorial_room;  /* the same, of a sheet's pictorial view */
    vec2 table;             /* the size of a table that stands on a sheet's title block */
    const char *unit;       /* of the dimensions, for the title block to state; or NULL */
} page_needs;

/* The first six are the sides as the page names them, whichever side of the model is its front. */
typedef enum view_role {
    VIEW_FRONT,
    VIEW_BACK,
    VIEW_LEFT,
    VIEW_RIGHT,
    VIEW_TOP,
    VIEW_BOTTOM,
    VIEW_SECTION,
    VIEW_PICTORIAL,
    VIEW_SINGLE /* the only one on its page, from any direction */
} view_role;

enum { PAGE_MOST_VIEWS = 8 };

typedef struct page_view {
    view_role role;
    const burin_scene *scene; /* that it shows: for a section, the cut one */
    page_box cell; /* which nothing else enters; its camera's picture, if room was asked */
} page_view;

typedef struct page_layout {
    page_view views[PAGE_MOST_VIEWS]; /* in the order of the drawing's own */
    size_t view_count;
    page_box table;
} page_layout;

#endif

/* Finds the chords that pass near a place in the picture. */
#ifndef DRAWING_ARCS_CHORD_GRID_H
#define DRAWING_ARCS_CHORD_GRID_H

#include "base/radix_sort.h"
#include "drawing/drawing_arcs.h"

/* Starts as all zeros. */
typedef struct chord_grid {
    const chord2 *chords;
    double cell;          /* its side */
    ARRAY(keyed) entries; /* a cell and a chord, by cell */
} chord_grid;

/* `chords` must outlast the grid. Free it after a failure too. */
burin_status chord_grid_build(burin_context *context, const chord_array *chords, vec2 picture_size,
                              double reach, chord_grid *grid);

static inline void chord_grid_free(chord_grid *grid) { ARRAY_FREE(&grid->entries); }

typedef struct chord_search {
    const chord_grid *grid;
    vec2 place;
    double reach; /* no more than the grid's */
    uint32_t cell;
    size_t next;
    double distance; /* of the chord last given */
} chord_search;

chord_search chords_near(const chord_grid *grid, vec2 place, double reach);
/* NULL after the last one. Some may come twice. */
const chord2 *chord_search_next(chord_search *search);

#endif

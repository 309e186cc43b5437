/* Follows the crests of a field, from the strongest, and keeps those that are long and strong. */
#ifndef DRAWING_FORM_RIDGES_H
#define DRAWING_FORM_RIDGES_H

#include "drawing/form/fields.h"
#include "drawing/form/line_map.h"

/* The lanes of such a field: the doubled angle of the way across the crest, and its strength. */
enum { RIDGE_ACROSS_X, RIDGE_ACROSS_Y, RIDGE_STRENGTH };

typedef struct ridge_rule {
    double start, stop; /* the strength that starts a line, and that at which it ends */
    double shortest;    /* in the map's scales */
    double least_worth; /* strength above `stop`, summed over the length in scales */
} ridge_rule;

/* A new line ends where it meets one of the map's, and counts for nothing where it runs beside. */
burin_status trace_ridges(const line_map *lines, const quad *field, ridge_rule rule,
                          drawing_layer *layer);

#endif

/* The sun through a span of time. */
#ifndef SCENE_VIEWS_SUN_H
#define SCENE_VIEWS_SUN_H

#include "burin/sun.h"

/* The place, and north, are those of `start`. */
typedef struct sun_span {
    burin_sun start, end;
    bool has_end; /* or else it is an instant */
} sun_span;

/* A span that is found sound. */
typedef struct sun_path {
    burin_sun start;
    double start_day; /* since noon UTC on 1 January 2000 */
    double minutes;   /* its length */
    burin_vec3 east, north, up;
} sun_path;

/* With no scene, up is Z. */
burin_status sun_path_of(burin_context *context, const burin_scene *scene, const sun_span *span,
                         sun_path *path);

/* The unit direction toward the sun, `minutes` after the start: east, north and up. */
burin_vec3 sun_in_sky(const sun_path *path, double minutes);

burin_vec3 sun_in_scene(const sun_path *path, burin_vec3 in_sky);

#endif

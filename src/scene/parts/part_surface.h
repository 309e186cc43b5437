/* A part's triangles where they stand in the scene, and points spread over them. */
#ifndef SCENE_PARTS_PART_SURFACE_H
#define SCENE_PARTS_PART_SURFACE_H

#include "scene/scene.h"

/* Starts as zeros but for its first two fields. */
typedef struct triangle_walk {
    const scene_instance *objects;
    uint32_t object_count;
    uint32_t object, triangle;
    vec3 corners[3];
    vec3 normal; /* unit; a mirror does not turn it inward */
    double area;
} triangle_walk;

/* To the next triangle that has area, in a visible object. */
bool walk_next(triangle_walk *walk);

typedef struct surface_sample {
    vec3 point, normal;
    double area; /* that it stands for; 0 if it is not used */
} surface_sample;

enum { SAMPLES_PER_SIDE = 24, SAMPLE_COUNT = 6 * SAMPLES_PER_SIDE };

/* Each of the six sides that `axes` give gets as many, so the ends of a long pin are not missed. */
void sample_surface(triangle_walk start, const vec3 axes[3], surface_sample samples[SAMPLE_COUNT]);

#endif

#include "scene/sections/cut.h"

static void free_faces(cut_faces *faces) {
    planar_outlines_free(&faces->outlines);
    ARRAY_FREE(&faces->lines);
}

void scene_cut_destroy(scene_cut *cut) {
    if (!cut)
        return;
    memory_free(cut->parts);
    free_faces(&cut->apart);
    free_faces(&cut->merged);
    memory_free(cut);
}

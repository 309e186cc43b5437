/* What counts as a bend, and as lying on a surface. */
#ifndef SCENE_FINDING_TOLERANCES_H
#define SCENE_FINDING_TOLERANCES_H

#include "scene/meshes/mesh.h"

/* Degrees. Twelve sides may be a cylinder, and ten are a prism. */
static const double CLEAR_BEND = 31;
/* Uneven triangles of one surface bend by more than its even facets would. */
static const double WIDEST_FACET_BEND = 42;

/* A modeller approximates the curves where surfaces cross, so points there may miss a surface by
 * these shares of the mesh's diagonal and of their facet's width, whichever is less. */
static const double MODELLING_ERROR = 1e-4, NEAR_MISS = 0.01;

/* Of the mesh's diagonal: a bend times the width of the facet beside it that a mesher may leave
 * on a smooth surface. */
static const double FAINT_BEND = 4e-4;
/* Degrees. Flats that differ by less are one that was warped. */
static const double SLIGHTEST_BEND = 0.45, SLIGHTEST_BEND_OF_TRIANGLE = 2;

/* Between neighbouring facets of one curve. */
static const double MOST_WIDTH_RATIO = 4;
/* Fewer facets or bands than this, with slight bends between them, were each meant as a surface. */
enum { FEWEST_IN_RUN = 4 };

/* A curvature that changes by less than this share shows no edge. */
static const double LEAST_CURVATURE_CHANGE = 0.3;

/* How far from its true surface the file's rounding may have put a point. */
double mesh_rounding(const burin_mesh *mesh);

#endif

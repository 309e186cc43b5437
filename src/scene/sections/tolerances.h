/* Every distance that a section allows for, as a share of the diagonal of the scene. Most files
 * hold floats, so a coordinate of that size is off by up to 2^-24, which is called a rounding
 * below. */
#ifndef SCENE_SECTIONS_TOLERANCES_H
#define SCENE_SECTIONS_TOLERANCES_H

/* A point this near the plane lies in it. 16 roundings hold a face that was modelled in the plane,
 * then transformed and saved. */
static const double IN_PLANE = 1e-6;

/* Loose ends this near each other are joined. Text with six digits moves each by up to half of it.
 */
static const double WIDEST_CRACK = 1e-5;

/* A piece of the cut that is thinner, 5 roundings, is the gap between two copies of one face. */
static const double THINNEST_FACE = 3e-7;

/* Parts are neighbours, and so are hatched differently, across a clearance of up to this. It is no
 * rounding, but what a reader takes for a fit. */
static const double WIDEST_CLEARANCE = 0.02;

/* Sixteen facets round a bore half as wide as the scene leave a gap of this width, whose sides turn
 * by 22.5 degrees at most. */
static const double WIDEST_FACET_GAP = 0.005, FACET_GAP_SINE = 0.4;

#endif

/* How near counts as the same, throughout the drawing engine. Numbers that only tune the look, such
 * as the spacing of tones, and guards on one formula's arithmetic, stay beside their code. */
#ifndef DRAWING_TOLERANCES_H
#define DRAWING_TOLERANCES_H

#include "scene/views/view.h"

/* The tolerance, in picture units: nothing narrower is told from a line. Since it is measured in
 * the picture, a huge floor cannot blur a small part. */

/* An exact drawing must stay within 0.02 units of the truth, after the multiples below. */
#define EXACT_TOLERANCE 0.002
/* Also swallows the cracks and near misses of careless models. */
#define DEFAULT_TOLERANCE (10 * EXACT_TOLERANCE)

/* Multiples of the tolerance. The two ray fans that classify a line pass one to either side of it.
 */

/* A face touches a segment from a little further than the fans pass, so that its own faces do. */
#define CONTACT_TOLERANCES 1.25
/* A shorter run of one visibility is an artefact of the fans' offset. */
#define SHORTEST_RUN_TOLERANCES 4
/* So the fans need not reach quite to a segment's ends. */
#define TRIM_TOLERANCES 3
/* A line's end may be out by a shortest run, and regions close such gaps. */
#define REGION_GAP_TOLERANCES SHORTEST_RUN_TOLERANCES
/* In a tangle, what a ray finds in a region holds this far below its trapezoid. */
#define REGION_RAY_TOLERANCES 50
/* An edge within one tolerance of a nearer outline shows too, and must be taken for it. */
#define OVERLAP_TOLERANCES 5
/* Joining moves ends, by too little to bring two lines that were kept apart together. */
#define JOINT_TOLERANCES 3
/* Simplifying a stroke adds little to that. */
#define SIMPLIFY_TOLERANCES 0.25
/* A shadow's outline strays further from the lines that it follows, being traced on a grid. */
#define SHADOW_OUTLINE_TOLERANCES 12
/* Edges whose ends share a cell this wide are taken for one, since their fans see the same. */
#define STACK_TOLERANCES 0.25
/* Fans from the light pass closer, since grazing light magnifies their offset. */
#define LIGHT_OFFSET_TOLERANCES 0.25
/* An exact hatch line is kept if it is longer than the fans are apart. */
#define SHORTEST_HATCH_TOLERANCES 2

/* Shares of a segment, which cap those lengths so that a short segment keeps some part. */

#define LARGEST_GAP_SHARE 0.25
#define LARGEST_SHORT_RUN_SHARE 0.4
#define LARGEST_TRIM_SHARE 0.05

/* Picture units. */

/* However coarsely a file was rounded, a face further off than can be seen does not touch. */
#define LARGEST_CONTACT 0.1
/* A band of grazed faces that is no wider is one line: less than the pen that draws it. */
#define GRAZING_WIDTH 1.0
/* A needle is no wider than this, nor than this share of its length. */
#define NEEDLE_WIDTH 0.15
#define NEEDLE_SHARE 0.1
/* A shorter candidate is seen end-on, and has no left or right. */
#define SHORTEST_CANDIDATE 1e-5
/* Models' edges and cracks often lie just on a hatch line, so it is cast this far to one side: less
 * than any tolerance, and no round number. */
#define HATCH_LINE_OFFSET 0.000731

/* A file's own rounding. Doubles have often been floats on the way, and a few digits may just mean
 * round numbers; but neither guess is trusted beyond a sliver of the model. */

/* Shares of a coordinate: a few steps of its type. */
#define FLOAT_ROUNDING 0x1p-22
#define DOUBLE_ROUNDING 0x1p-48
/* Shares of the model's size. */
#define MOST_GUESSED_FLOAT_ROUNDING 1e-6
#define MOST_DECIMAL_ROUNDING 2e-5
/* A face no higher than this many roundings has a normal that means nothing. */
#define SLIVER_ROUNDINGS 2

/* Angles. */

/* Degrees. Keeps a bend of just the crease angle, as a 12-sided hole has, from flickering. */
#define CREASE_MARGIN 0.05
/* Edge-on faces all count as turned to the eye, so that rounding makes no folds among them. This is
 * the tighter limit, since a face that is taken the wrong way round moves a silhouette. */
#define BACK_FACING_COSINE (EDGE_ON_COSINE / 10)
/* 0.06 degrees: a face may be meant to be edge-on, and be tilted only by the file's rounding. */
#define STRIP_COSINE 1e-3
/* A lone triangle, or any in an exact drawing, must be edge-on to within a float's rounding. */
#define LONE_STRIP_COSINE 1e-6
/* 1 degree: a face that is nearer to edge-on cannot rule out occluders by its plane. */
#define SKIMMING_COSINE 0.017
/* 12 degrees: unless the drawing is exact, a narrow band of such faces stands for a jump in depth.
 */
#define GRAZING_COSINE 0.2
/* 0.8 degrees: faces are flush, or folded flat, even if they are small and coarsely rounded. */
#define FLUSH_COSINE 0.9999
/* 0.08 degrees: two triangles are one flat face, and not facets of a fine curve. */
#define FLAT_COSINE 0.999999
/* 0.26 degrees: a smooth normal that leans less is the face's own. */
#define UNCURVED_COSINE 0.99999
/* 55 degrees: on a figure of few polygons, a lesser bend may be just the next of its facets. */
#define FACET_COSINE 0.57
/* 0.23 degrees: lines that meet at a wider angle are two lines, and both keep their ends. */
#define PARALLEL_SINE 4e-3

#endif

/* Every allowance that the pixel engine makes for rounding. Geometry is in floats, in render space,
 * where the scene is one unit across: one operation there loses up to 2^-24 of its result, which is
 * called a rounding below. */
#ifndef PIXELS_TOLERANCES_H
#define PIXELS_TOLERANCES_H

/* Boxes are padded by this share of their coordinates. 16 roundings cover the narrowing of the box,
 * and of what is in it, to float. */
static const double BOX_PADDING = 1e-6;

/* More than rounding can move a nearness by, as a share of it: 16 roundings, for a row of four
 * products and a division. */
static const float NEARNESS_ROUNDING = 1e-6F;

/* A triangle's range of nearness is drawn in by this share, 4 roundings, so that the front face of
 * a fold wins. That is done only where the range is over WIDE_RANGE times its own rounding. */
static const float RANGE_INSET = 0x1p-22F, WIDE_RANGE = 16;

/* Two instances round one plane differently, by up to this share of the numbers involved: 8
 * roundings. The error grows with the plane's slope, which counts up to STEEPEST_TIE, so that a
 * face that is nearly edge-on does not tie with all that it crosses. */
static const float PLANE_ROUNDING = 5e-7F, STEEPEST_TIE = 30;

/* The depth bias of shadows, as a share of the numbers that a point was computed from: 50
 * roundings, for its way through the eye's projection and the light's, so that no face shadows
 * itself. */
static const float SHADOW_BIAS = 3e-6F;

/* The bias is divided by the sine of the eye's angle to the face; this keeps it finite. */
static const float LEAST_BIAS_SINE = 1e-9F;

/* The slab round a block's points reaches this far past them, in samples, so that no rounding in
 * the light's view carries one out of it. */
static const float SLAB_BORDER = 0.25F;

/* A caster's plane steeper than this is edge-on to the light, and its edges are all rounding. It is
 * 1 / EDGE_OF_SHADE, where the face itself turns dark. */
static const float STEEPEST_CASTER = 1e6F;

/* How far snapping and rounding may carry a triangle out of its cluster's box, in samples: 16 steps
 * of the grid that corners are snapped to. */
static const float SNAP_SLACK = 1.0F / 16;

/* A sample may lie far outside a triangle that is thinner than about 1 / STEEPEST_WEIGHT samples,
 * two steps of that grid, as its own width goes. All of such a sliver is shaded as its first corner
 * is. */
static const float STEEPEST_WEIGHT = 128;

/* A light has no near plane; this only keeps a division finite. */
static const double LIGHT_NEAR = 1e-12;

/* The faces of a point light's cube overlap by a hundredth, so that no point falls between them. */
static const float CUBE_REACH = 1.01F;

/* A transform whose volume is within this share of a cube's counts as keeping angles. The error in
 * a normal's length is less than the step of its 10 bits. */
static const double UNSEEN_STRETCH = 1e-4;

/* Taken off an alpha cutoff, so that one of 1 keeps what is opaque. Far less than a byte's step. */
static const float ALPHA_ROUNDING = 1e-5F;

/* Less light than this, a 16th of a byte's step, is not followed through translucent layers. */
static const float OPAQUE_ENOUGH = 1.0F / 4096;

#endif

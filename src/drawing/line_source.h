/* Where a line of a drawing came from. All zeros for one with no source, such as hatching. */
#ifndef DRAWING_LINE_SOURCE_H
#define DRAWING_LINE_SOURCE_H

#include <stdint.h>

/* Why there is a line. An edge that is both sharp and a silhouette is sharp, as it is in any view.
 */
typedef enum line_kind {
    LINE_NONE,
    LINE_BORDER,       /* an edge of one face */
    LINE_SHARP,        /* a bend between two surfaces, or past the crease angle */
    LINE_SILHOUETTE,   /* where a smooth surface turns away from the eye */
    LINE_SEAM,         /* between flush solids or objects */
    LINE_INTERSECTION, /* where faces pass through each other */
    LINE_SECTION,      /* where a section's plane cuts the surface */
    LINE_TANGENT,      /* where two surfaces meet with no bend */
    LINE_FILLET        /* the middle of a narrow fillet, in place of its two tangent edges */
} line_kind;

typedef struct line_source {
    uint32_t object; /* in the scene, whether or not paths are kept apart by object */
    /* In that object's own mesh, the corner at which the edge starts. For a line that crosses
     * faces it is a corner of one of them, and for a section's line BURIN_NONE. */
    uint32_t corner;
    uint32_t curve; /* that the edge lies on, among those of scene_get_surfaces; or BURIN_NONE */
    uint16_t view;  /* among the drawing's */
    uint8_t kind;   /* a line_kind */
} line_source;

#endif

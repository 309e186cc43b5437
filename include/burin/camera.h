/* The two viewpoints: the eye, and the light. Both are plain values in the scene's coordinates. */
#ifndef BURIN_CAMERA_H
#define BURIN_CAMERA_H

#include "scene.h"

/* The longest side of a picture. */
#define BURIN_MAX_SIDE 65536

typedef enum burin_projection {
    BURIN_PARALLEL,   /* nothing is cut off by depth, even behind the eye */
    BURIN_PERSPECTIVE /* what is nearer than 1e-4 of the scene's diagonal is cut off */
} burin_projection;

typedef struct burin_camera {
    size_t size;
    int width, height; /* of the picture, in pixels or drawing units */
    burin_vec3 eye, target, up;
    burin_projection projection;
    double fov;          /* perspective: the vertical angle */
    double ortho_height; /* parallel: model units from top to bottom */
    burin_point shift;   /* where the target lands, in picture units from the centre */
    burin_point shear;   /* parallel: model units right and up for each unit beyond the target */
    double pixel_aspect; /* horizontal scale over vertical scale: fx / fy of a real camera */
} burin_camera;
BURIN_DEFAULTS(burin_camera, burin_camera_defaults)

typedef enum burin_light_kind { BURIN_LIGHT_DISTANT, BURIN_LIGHT_POINT } burin_light_kind;

typedef struct burin_light {
    size_t size;
    burin_light_kind kind;
    burin_vec3 position; /* for a distant light, the direction toward it */
} burin_light;
BURIN_DEFAULTS(burin_light, burin_light_defaults)

typedef enum burin_view {
    BURIN_VIEW_ISO_FRONT_RIGHT,
    BURIN_VIEW_ISO_FRONT_LEFT,
    BURIN_VIEW_ISO_BACK_RIGHT,
    BURIN_VIEW_ISO_BACK_LEFT,
    BURIN_VIEW_DIMETRIC, /* depth at half the scale of width and height */
    BURIN_VIEW_CABINET,  /* a true front, with depth at 45 degrees and half scale */
    BURIN_VIEW_CAVALIER, /* the same at full scale */
    BURIN_VIEW_FRONT,
    BURIN_VIEW_BACK,
    BURIN_VIEW_LEFT,
    BURIN_VIEW_RIGHT,
    BURIN_VIEW_TOP,
    BURIN_VIEW_BOTTOM,
    BURIN_VIEW_ANGLES /* by azimuth and elevation */
} burin_view;

typedef struct burin_framing {
    size_t size;
    int width, height;
    burin_view view;
    double azimuth;   /* from the front toward the right side */
    double elevation; /* above the horizon, -90 to 90 */
    burin_projection projection;
    bool two_point; /* perspective: keep verticals vertical */
    double fov;
    double margin; /* clear on every side, as a share of the picture's shorter side */
    double scale;  /* parallel: picture units to one model unit; 0 fills the picture */
    /* The frame holds the model over these turns of the eye and the light. */
    double orbit, light_orbit;
    /* The frame holds its shadow on the ground, if there is one, up to 20 times its height. NULL:
     * burin_light_from_camera. */
    const burin_light *light;
    /* It also holds the shadows of distant lights in these directions, such as a day's suns. */
    const burin_vec3 *more_lights;
    size_t more_light_count;
    /* The side of the model that `view` takes for the front, by the angles from which it is seen.
     */
    double front_azimuth, front_elevation;
} burin_framing;
BURIN_DEFAULTS(burin_framing, burin_framing_defaults)

/* Sets `camera`, which comes from burin_camera_defaults, to show all of `scene`. */
BURIN_API burin_status burin_camera_frame(burin_context *context, const burin_scene *scene,
                                          const burin_framing *framing, burin_camera *camera);

/* Refuses what drawing would: an eye on its target, an up along the view, a value that is not
 * finite, an impossible size or angle. */
BURIN_API burin_status burin_camera_check(burin_context *context, const burin_camera *camera);

/* Turn the eye, or the light, anticlockwise about the camera's up axis through its target. */
BURIN_API void burin_camera_orbit(burin_camera *camera, double degrees);
BURIN_API void burin_light_orbit(burin_light *light, const burin_camera *camera, double degrees);

/* Sets `light`, which comes from burin_light_defaults, to the one that a NULL light stands for:
 * distant, from the viewer's upper left, leaving one visible side of a box in shadow. */
BURIN_API void burin_light_from_camera(const burin_camera *camera, burin_light *light);

#endif

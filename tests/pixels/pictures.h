/* Small pictures with every pass, and scenes to make them of. */
#ifndef TESTS_PIXELS_PICTURES_H
#define TESTS_PIXELS_PICTURES_H

#include "support/scenes.h"

enum { WIDTH = 100, HEIGHT = 80, PIXELS = WIDTH * HEIGHT };

typedef struct picture {
    burin_color color[PIXELS];
    float depth[PIXELS], normal[PIXELS][3];
    uint32_t face[PIXELS], object[PIXELS];
    uint8_t shadow[PIXELS];
} picture;

/* All that a picture depends on but the scene. */
typedef struct picture_setup {
    burin_camera camera;
    burin_light light;
    burin_render_options options;
} picture_setup;

/* Down the z axis from z = 10, with ten pixels to a unit, one sample each and the light overhead.
 */
picture_setup setup_from_above(void);
/* In perspective if `fov` is not 0, else `height` units high. */
picture_setup setup_between(vec3 eye, vec3 target, double fov, double height);

/* In a picture from above, the pixel right of and below a point. */
static inline int pixel_at(double x, double y) {
    return (int)(HEIGHT / 2.0 - 10 * y) * WIDTH + (int)(WIDTH / 2.0 + 10 * x);
}

burin_status try_picture(burin_context *context, const burin_scene *scene, const picture_setup *how,
                         picture *made);
void take_picture(burin_context *context, const burin_scene *scene, const picture_setup *how,
                  picture *made);
void take_mesh(burin_context *context, const burin_mesh_data *data, const picture_setup *how,
               picture *made);

/* One face. It points into its arguments, and `material` may be NULL. */
burin_mesh_data quad_data(const vec3 points[4], const vec2 uvs[4], const burin_material *material);

/* Adds a level square of that half side, with texture coordinates from -1 to 2. */
burin_status add_square(burin_context *context, burin_scene *scene, double half, double z,
                        const burin_material *material);

burin_material material_of(burin_color color, burin_alpha alpha);

void assert_color_near(burin_color got, burin_color want, int slack);

#endif

#include "job/assembly_pixels.h"

#include "base/band.h"
#include "base/context.h"
#include "compose/picture_scale.h"
#include "job/assembly_frames.h"

enum { GHOST_OPACITY = 64, FULL = UINT8_MAX }; /* of 255 */

/* Lines on a shaded picture need more weight than on white. */
static const double PEN_WEIGHT = 1.2;
static const burin_color GHOST_INK = {96, 104, 116, FULL}, PALE_INK = {235, 235, 235, FULL};

static bool has_ghost_faces(const burin_job *job) {
    return job->apart.with_ghosts && job->asked.look == LOOK_SHADED;
}

static void set_pens(const burin_camera *camera, burin_color background, burin_drawing *overlay) {
    bool is_dark = background.a > FULL / 2 && background.r + background.g + background.b < FULL;
    overlay->layers[BURIN_LAYER_GHOST].pen.color = GHOST_INK;
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++) {
        burin_pen *pen = &overlay->layers[layer].pen;
        pen->width *= PEN_WEIGHT * picture_scale(camera);
        pen->color = is_dark ? PALE_INK : pen->color;
    }
}

static burin_status draw_overlay(burin_context *context, burin_job *job, const shot *taken) {
    vec2 size = {taken->camera.width, taken->camera.height};
    TRY(drawing_create(context, NULL, size, &job->frame.overlay));
    burin_drawing *overlay = job->frame.overlay;
    TRY(ARRAY_PUSH(context, &overlay->views, (drawing_view){.camera = taken->camera}));
    page_layout layout = {{{VIEW_SINGLE, job->shown, {{0, 0}, size}}}, .view_count = 1};
    set_pens(&taken->camera, job->asked.render.background, overlay);
    return job_draw_parts(context, job, &layout, &job->asked.draw, overlay);
}

burin_status job_begin_overlay(burin_context *context, burin_job *job, const shot *taken,
                               const burin_render_options *options) {
    job_assembly *apart = &job->apart;
    burin_drawing_destroy(job->frame.overlay);
    job->frame.overlay = NULL;
    if (!apart->solid || !(job->asked.traits & (TRAIT_SHADED | TRAIT_INK | TRAIT_CLASSIC)))
        return BURIN_OK;
    TRY(draw_overlay(context, job, taken));
    if (!has_ghost_faces(job))
        return BURIN_OK;
    if (!apart->ghost_renderer)
        TRY(burin_renderer_create(context, &apart->ghost_renderer));
    return burin_renderer_begin(context, apart->ghost_renderer, assembly_with_ghosts(apart),
                                &taken->camera, &taken->light, options);
}

static burin_color mix_colors(burin_color solid, burin_color ghost) {
    unsigned under = solid.a * (unsigned)(FULL - GHOST_OPACITY),
             over = ghost.a * (unsigned)GHOST_OPACITY;
    unsigned both = under + over;
    if (both == 0)
        return solid;
    return (burin_color){(uint8_t)((solid.r * under + ghost.r * over + both / 2) / both),
                         (uint8_t)((solid.g * under + ghost.g * over + both / 2) / both),
                         (uint8_t)((solid.b * under + ghost.b * over + both / 2) / both),
                         (uint8_t)((both + FULL / 2) / FULL)};
}

/* A share of the picture with the ghosts in it is mixed into the one without. */
static burin_status mix_in_ghosts(burin_context *context, job_assembly *apart, int width,
                                  const burin_target *band) {
    TRY(ARRAY_RESERVE(context, &apart->ghost_band, (size_t)width * (size_t)band->rows));
    burin_target ghosts = *band;
    ghosts.color = (burin_buffer){apart->ghost_band.items, (size_t)width * sizeof(burin_color)};
    TRY(burin_renderer_draw(context, apart->ghost_renderer, &ghosts));
    for (int y = band->top; y < band->top + band->rows; y++) {
        burin_color *row = band_colors(band, y);
        const burin_color *ghost_row = band_colors(&ghosts, y);
        for (int x = 0; x < width; x++)
            row[x] = mix_colors(row[x], ghost_row[x]);
    }
    return BURIN_OK;
}

burin_status job_draw_overlay(burin_context *context, burin_job *job, const burin_target *band) {
    const burin_drawing *overlay = job->frame.overlay;
    if (!overlay || !band->color.data)
        return BURIN_OK;
    burin_target colors = {
        .size = sizeof colors, .top = band->top, .rows = band->rows, .color = band->color};
    if (has_ghost_faces(job))
        TRY(mix_in_ghosts(context, &job->apart, (int)overlay->size.x, &colors));
    burin_raster_options raster = burin_raster_defaults();
    raster.overlay = true;
    raster.finish = job->asked.render.one_bit || job->asked.look == LOOK_CLASSIC
                        ? BURIN_FINISH_ONE_BIT
                    : job->asked.render.aa == 1 ? BURIN_FINISH_CRISP
                                                : BURIN_FINISH_SMOOTH;
    return burin_drawing_rasterize(context, overlay, &raster, &colors);
}

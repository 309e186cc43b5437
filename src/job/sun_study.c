#include "job/sun_study.h"

#include "base/context.h"
#include "compose/line_labels.h"
#include "job/page.h"
#include "job/sun_text.h"
#include "job/sun_times.h"
#include "scene/views/view.h"

static const double LETTER_MILLIMETRES = 2.5;

/* One time's strokes in the layer of outlines. */
typedef struct timed_outline {
    double time;
    size_t first_path, path_count;
    vec2 way; /* that its shadows fall in the picture */
} timed_outline;

typedef struct study {
    burin_context *context;
    const settings *asked;
    const burin_scene *scene;
    burin_drawing *drawing;
    drawing_view seen;
    page_box room;
    double letter;
    sun_times times;
    timed_outline outlines[MOST_STUDY_SHADOWS];
    int count;
    uint32_t regions;
} study;

void sun_study_adjust(const settings *asked, burin_draw_options *options) {
    if (!sun_is_study(asked))
        return;
    options->fill_shadow = options->shadow_outline = false;
    if (!given_by_caller(asked, OPTION_HATCH))
        options->hatch = BURIN_HATCH_NONE;
}

/* Each time's regions stay apart from the others', so that they add up where they overlap. */
static burin_status copy_layer(study *all, const burin_drawing *drawn, burin_layer layer) {
    const drawing_layer *from = &drawn->layers[layer];
    for (size_t i = 0; i < from->paths.count; i++) {
        burin_path path = from->paths.items[i];
        all->regions += i == 0 || path.region != from->paths.items[i - 1].region;
        path.region = all->regions;
        TRY(layer_add_path(all->context, &all->drawing->layers[layer], path));
    }
    return BURIN_OK;
}

static burin_status draw_shadow(const study *all, vec3 toward, burin_drawing **drawn) {
    burin_light light = burin_light_defaults();
    burin_draw_options options = all->asked->draw;
    light.position = toward;
    options.hatch = BURIN_HATCH_NONE;
    options.hidden = options.arcs = false;
    options.fill_shadow = all->asked->fills & FILL_SHADOW;
    options.shadow_outline = true; /* which the labels go by, even if it is not kept */
    return burin_draw(all->context, all->scene, &all->seen.camera, &light, &options, drawn);
}

static burin_status add_shadow(study *all, double time, vec3 in_sky) {
    view seen;
    burin_drawing *drawn;
    TRY(view_from_camera(all->context, &all->seen.camera, all->scene, &seen));
    TRY(draw_shadow(all, sun_in_scene(&all->times.path, in_sky), &drawn));
    drawing_move(drawn, all->seen.origin);
    vec3 away = sun_in_scene(&all->times.path, (vec3){-in_sky.x, -in_sky.y, 0});
    all->outlines[all->count++] =
        (timed_outline){time,
                        all->drawing->layers[BURIN_LAYER_SHADOW_OUTLINE].paths.count,
                        drawn->layers[BURIN_LAYER_SHADOW_OUTLINE].paths.count,
                        {vec3_dot(away, seen.right), -vec3_dot(away, seen.up)}};
    burin_status status = copy_layer(all, drawn, BURIN_LAYER_SHADOW);
    if (status == BURIN_OK)
        status = copy_layer(all, drawn, BURIN_LAYER_SHADOW_OUTLINE);
    burin_drawing_destroy(drawn);
    return status;
}

static burin_status add_label(const study *all, const timed_outline *outline) {
    if (outline->path_count == 0)
        return BURIN_OK;
    const burin_path *paths = all->drawing->layers[BURIN_LAYER_SHADOW_OUTLINE].paths.items;
    sun_text time = sun_time_label(&all->times.path, outline->time);
    line_label label = {time.text,           all->letter, all->room, paths + outline->first_path,
                        outline->path_count, outline->way};
    return line_label_add(all->context, all->drawing, &label);
}

/* In the corner where least is in its way; or nowhere, in a picture that is too narrow. */
static burin_status add_caption(const study *all, double from, double to) {
    sun_text caption = sun_caption(&all->times.path, from, to);
    page_box inside = page_box_grown(all->room, -all->letter);
    burin_text best = {0};
    size_t fewest = LABEL_CLASH;
    /* Between frames it must not jump. */
    for (int corner = 0; corner < (all->asked->frames > 1 ? 1 : 4); corner++) {
        bool is_right = corner & 1, is_low = corner & 2;
        burin_text text = {.string = caption.text,
                           .place = {is_right ? inside.high.x : inside.low.x,
                                     is_low ? inside.high.y : inside.low.y + all->letter},
                           .height = all->letter,
                           .align = is_right ? BURIN_ALIGN_RIGHT : BURIN_ALIGN_LEFT};
        size_t conflicts = label_conflicts(all->drawing, all->room, &text);
        if (conflicts < fewest) {
            fewest = conflicts;
            best = text;
        }
    }
    return best.string
               ? layer_add_text(all->context, &all->drawing->layers[BURIN_LAYER_LABELS], best)
               : BURIN_OK;
}

/* Where all the shadows overlap, black lines must still show; and one alone must show too. */
static void thin_fill(const study *all) {
    const int all_together = 260, faintest = 8;
    burin_color *color = &all->drawing->layers[BURIN_LAYER_SHADOW].pen.color;
    color->a = (uint8_t)clamp((double)all_together / (all->count + 1), faintest, color->a);
}

static burin_status add_shadows(study *all) {
    for (int i = 0; i < all->times.count; i++) {
        double time = sun_time_at(&all->times, i);
        vec3 in_sky = sun_in_sky(&all->times.path, time);
        if (in_sky.z > 0)
            TRY(add_shadow(all, time, in_sky));
    }
    if (all->count == 0) /* a night is refused, unless its hours of sun are asked for too */
        return add_caption(all, 0, all->times.path.minutes);
    thin_fill(all);
    TRY(add_caption(all, all->outlines[0].time, all->outlines[all->count - 1].time));
    for (int i = 0; i < all->count; i++)
        TRY(add_label(all, &all->outlines[i]));
    if (all->asked->fills & FILL_SHADOW && !all->asked->draw.shadow_outline)
        layer_clear(&all->drawing->layers[BURIN_LAYER_SHADOW_OUTLINE]);
    return BURIN_OK;
}

burin_status sun_study_add(burin_context *context, const burin_job *job, int frame,
                           burin_drawing *drawing) {
    const settings *asked = &job->asked;
    if (!sun_is_span(asked) || given(asked, OPTION_SHEET))
        return BURIN_OK;
    study all = {context, asked, job->shown, drawing, drawing->views.items[0], .count = 0};
    const burin_camera *camera = &all.seen.camera;
    all.room = (page_box){all.seen.origin,
                          vec2_add(all.seen.origin, (vec2){camera->width, camera->height})};
    all.letter = LETTER_MILLIMETRES * page_lettering_unit(asked, camera);
    TRY(sun_times_of(context, asked, job->shown, &all.times));
    if (sun_is_study(asked))
        return add_shadows(&all);
    double time = sun_time_at(&all.times, frame);
    return add_caption(&all, time, time);
}

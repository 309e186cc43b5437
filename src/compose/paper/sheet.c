/* Draws each view of a planned sheet in its cell, and then what stands round them. */
#include "compose/paper/sheet.h"

#include "base/context.h"
#include "base/options.h"
#include "compose/paper/cutting_line.h"
#include "compose/paper/paper.h"
#include "drawing/arcs/arcs.h"
#include "scene/views/resolution.h"

#include <stdio.h>

static const double FIGURE_LETTERS = 5; /* millimetres */

static const burin_sheet sheet_defaults = {.size = sizeof sheet_defaults};
DEFINE_DEFAULTS(burin_sheet, sheet_defaults)

typedef struct sheet_job {
    burin_context *context;
    const sheet_request *asked;
    const burin_draw_options *options;
    sheet_plan plan;
    burin_drawing *drawing;
    uint32_t regions;
} sheet_job;

/* Its lines are of the sheet's last view. */
static burin_status copy_layer(sheet_job *job, const drawing_layer *from, drawing_layer *to) {
    to->pen = from->pen;
    for (size_t i = 0; i < from->paths.count; i++) {
        burin_path path = from->paths.items[i];
        job->regions += i == 0 || path.region != from->paths.items[i - 1].region;
        path.region = job->regions;
        path.object = path.object < job->drawing->object_count ? path.object : BURIN_NONE;
        TRY(layer_add_path(job->context, to, path));
        for (size_t j = 0; j + 1 < path.count && from->sources.count > 0; j++) {
            line_source source = layer_source(from, &path, j);
            source.view = (uint16_t)(job->drawing->views.count - 1);
            TRY(layer_set_source(job->context, to, j, source));
        }
    }
    return annotations_add_all(job->context, &to->notes, &from->notes);
}

static burin_status copy_view(sheet_job *job, burin_drawing *drawn, vec2 origin) {
    drawing_move(drawn, origin);
    TRY(ARRAY_PUSH(job->context, &job->drawing->views, drawn->views.items[0]));
    for (int layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        TRY(copy_layer(job, &drawn->layers[layer], &job->drawing->layers[layer]));
    return arcs_add_chords(job->context, &job->drawing->arcs, &drawn->arcs);
}

static page_box in_whole_units(page_box cell) {
    vec2 size = page_box_size(cell);
    return page_box_about(page_box_centre(cell), (vec2){floor(size.x), floor(size.y)});
}

/* Shading costs by the picture's area, so that is the whole cell only where it may be drawn on. */
static page_box picture_of(const sheet_request *asked, const sheet_view *part) {
    if (asked->needs.view_room > 0 || asked->needs.pictorial_room > 0 || asked->scene->has_ground)
        return part->cell;
    return in_whole_units(page_box_moved(sheet_view_box(part, part->scale), part->anchor));
}

static burin_status add_view(sheet_job *job, sheet_view *part) {
    part->cell = in_whole_units(part->cell);
    page_box picture = picture_of(job->asked, part);
    burin_camera camera = sheet_view_camera(part, picture);
    if (!job->options)
        return ARRAY_PUSH(job->context, &job->drawing->views,
                          (drawing_view){camera, .origin = picture.low});
    burin_light light = sheet_request_light(job->asked, part);
    burin_draw_options options = *job->options;
    options.hidden = options.hidden && part->role != VIEW_PICTORIAL && part->role != VIEW_SECTION;
    view seen;
    TRY(blame_coordinates(job->context, part->scene,
                          view_from_camera(job->context, &camera, part->scene, &seen)));
    burin_drawing *drawn;
    TRY(burin_draw(job->context, part->scene, &camera, &light, &options, &drawn));
    drawn->views.items->spare_before = vec2_sub(picture.low, part->cell.low);
    drawn->views.items->spare_after = vec2_sub(part->cell.high, picture.high);
    burin_status status = copy_view(job, drawn, picture.low);
    burin_drawing_destroy(drawn);
    return status;
}

static void number_figures(page_pen *pen, const sheet_views *views) {
    for (size_t i = 0; i < views->count; i++) {
        const sheet_view *part = &views->items[i];
        char caption[32];
        snprintf(caption, sizeof caption, "FIG. %zu", i + 1);
        vec2 place = {page_box_centre(part->cell).x / pen->unit,
                      part->cell.high.y / pen->unit + FIGURE_CAPTION_ROOM - 1};
        pen_text(pen, caption, place, FIGURE_LETTERS, BURIN_ALIGN_CENTER);
    }
}

static burin_status add_labels(sheet_job *job) {
    const sheet_plan *plan = &job->plan;
    const sheet_view *views = plan->views.items;
    page_pen pen = {job->context, job->drawing, BURIN_LAYER_LABELS, .unit = plan->around.unit};
    bool is_figures = job->asked->sheet.angle == BURIN_SHEET_FIGURES;
    if (is_figures)
        number_figures(&pen, &plan->views);
    if (plan->section > 0 && job->options)
        warn_of_cutting_line(job->context, &views[plan->cutting_line], &views[plan->section]);
    if (plan->section > 0)
        draw_cutting_line(&pen, &views[plan->cutting_line], &views[plan->section]);
    if (plan->section > 0 && !is_figures)
        draw_section_caption(&pen, &views[plan->section]);
    return pen.status;
}

static burin_status add_furniture(sheet_job *job) {
    size_t top = 0;
    while (job->plan.views.items[top].role != VIEW_TOP)
        top++;
    return furniture_draw(job->context, &job->plan.around, job->asked->scene,
                          &job->drawing->views.items[top].camera,
                          paper_scale_text(&job->asked->paper, job->plan.scale).text, job->drawing);
}

static page_layout layout_of(const sheet_job *job) {
    const sheet_plan *plan = &job->plan;
    vec2 margin = vec2_scale(vec2_sub(job->drawing->size, plan->around.room), 0.5);
    page_layout layout = {.view_count = plan->views.count,
                          .table = page_box_moved(plan->around.places[PLACE_TABLE], margin)};
    for (size_t i = 0; i < plan->views.count; i++) {
        const sheet_view *part = &plan->views.items[i];
        layout.views[i] = (page_view){part->role, part->scene, page_box_moved(part->cell, margin)};
    }
    return layout;
}

burin_status sheet_draw_plan(burin_context *context, const sheet_request *asked,
                             const sheet_plan *plan, const burin_draw_options *options,
                             burin_drawing **drawing, page_layout *layout) {
    sheet_job job = {.context = context, .asked = asked, .options = options, .plan = *plan};
    TRY(drawing_create(context, asked->scene, job.plan.around.room, drawing));
    job.drawing = *drawing;
    for (size_t i = 0; i < job.plan.views.count; i++)
        TRY(add_view(&job, &job.plan.views.items[i]));
    TRY(add_labels(&job));
    if (options)
        TRY(add_furniture(&job));
    TRY(drawing_find_arcs(context, job.drawing, 0));
    TRY(burin_drawing_place(context, job.drawing, &asked->paper));
    *layout = layout_of(&job);
    return BURIN_OK;
}

burin_status sheet_draw(burin_context *context, const sheet_request *asked,
                        const burin_draw_options *options, burin_drawing **drawing,
                        page_layout *layout) {
    sheet_plan plan;
    TRY(sheet_plan_make(context, asked, &plan));
    return sheet_draw_plan(context, asked, &plan, options, drawing, layout);
}

static burin_status check_sheet(burin_context *context, const burin_sheet *sheet) {
    if ((unsigned)sheet->angle > BURIN_SHEET_FIGURES)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "there is no sheet angle %d", sheet->angle);
    if (!isfinite(sheet->front_azimuth) || !(fabs(sheet->front_elevation) <= 90))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the front's azimuth must be finite, and its elevation from -90 to 90 degrees");
    if (sheet->cut && !sheet->cut->cut)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a sheet's cut must come from burin_scene_cut");
    return BURIN_OK;
}

burin_status burin_draw_sheet(burin_context *context, const burin_scene *scene,
                              const burin_paper *paper, const burin_sheet *sheet,
                              const burin_light *light, const burin_draw_options *options,
                              burin_drawing **drawing) {
    if (drawing)
        *drawing = NULL;
    REQUIRE(context, drawing);
    REQUIRE(context, scene);
    burin_light given = burin_light_defaults();
    burin_draw_options chosen = burin_draw_defaults();
    sheet_request asked = {.scene = scene, .sheet = sheet_defaults, .light = light ? &given : NULL};
    TRY(options_read(context, &asked.sheet, sheet, "burin_sheet"));
    TRY(paper_read(context, paper, &asked.paper));
    TRY(options_read(context, &given, light, "burin_light"));
    TRY(options_read(context, &chosen, options, "burin_draw_options"));
    TRY(check_sheet(context, &asked.sheet));
    page_layout layout;
    burin_status status = sheet_draw(context, &asked, &chosen, drawing, &layout);
    if (status != BURIN_OK) {
        burin_drawing_destroy(*drawing);
        *drawing = NULL;
    }
    return status;
}

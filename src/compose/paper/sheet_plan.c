#include "compose/paper/sheet_plan.h"

#include "base/context.h"
#include "compose/paper/cutting_line.h"
#include "compose/paper/paper.h"
#include "scene/views/view.h"

#define MILLIMETRE (1 / DRAWING_UNIT)

static const vec2 SMALLEST_ROOM = {80 * MILLIMETRE, 50 * MILLIMETRE};

/* As shares of the page's shorter side: before the scale is lowered, and before a given one is
 * refused. */
static const sheet_limits USUAL = {.pictorial = 0.2, .gap = 0.02}, TIGHT = {0.1, 0.004};

/* Round a view that is given no dimensions, on a sheet that has them: enough for centre lines. */
static const double SLIGHT_ROOM = 4 * MILLIMETRE;

/* Views smaller than this share of the largest that the page could hold are not worth drawing. */
static const double SMALLEST_VIEWS = 1e-3;

/* Of a design's perspective: unlike an isometric, it puts no edge of a box behind another. */
static const double PERSPECTIVE_AZIMUTH = 35, PERSPECTIVE_ELEVATION = 27;

static bool is_figures(const sheet_request *asked) {
    return asked->sheet.angle == BURIN_SHEET_FIGURES;
}

static void add_view(sheet_plan *plan, sheet_view part) {
    plan->views.items[plan->views.count++] = part;
}

static void list_views(const sheet_request *asked, sheet_plan *plan) {
    const burin_sheet *sheet = &asked->sheet;
    view_axes front = front_axes(asked->scene, sheet->front_azimuth, sheet->front_elevation);
    sheet_view pictorial = sheet_view_of(asked->scene, front, VIEW_PICTORIAL);
    if (is_figures(asked)) {
        pictorial.axes = axes_turned(front, PERSPECTIVE_AZIMUTH, PERSPECTIVE_ELEVATION);
        pictorial.in_perspective = true;
        add_view(plan, pictorial);
        for (view_role role = VIEW_FRONT; role <= VIEW_BOTTOM; role++)
            add_view(plan, sheet_view_of(asked->scene, front, role));
    } else {
        view_role side = sheet->angle == BURIN_SHEET_FIRST_ANGLE ? VIEW_LEFT : VIEW_RIGHT;
        add_view(plan, sheet_view_of(asked->scene, front, VIEW_FRONT));
        add_view(plan, sheet_view_of(asked->scene, front, VIEW_TOP));
        add_view(plan, sheet_view_of(asked->scene, front, side));
    }
    if (sheet->cut) {
        plan->section = plan->views.count;
        add_view(plan, sheet_view_of_cut(asked->scene, sheet->cut, front));
    }
    if (!is_figures(asked))
        add_view(plan, pictorial);
}

static void give_room(const sheet_request *asked, sheet_view *part) {
    const double padding = VIEW_PADDING + 1; /* a cell is cut down to whole units */
    double full = asked->needs.view_room, slight = lesser(full, SLIGHT_ROOM);
    bool has_caption_above = part->role == VIEW_SECTION && !is_figures(asked);
    part->room =
        padding +
        (part->role == VIEW_PICTORIAL ? greater(asked->needs.pictorial_room, slight) : full);
    part->room_above = has_caption_above ? padding + slight : part->room;
    part->caption = MILLIMETRE * (is_figures(asked)   ? FIGURE_CAPTION_ROOM
                                  : has_caption_above ? SECTION_CAPTION_ROOM
                                                      : 0);
}

/* Round every view. */
static void keep_room(const sheet_request *asked, sheet_plan *plan) {
    sheet_view *views = plan->views.items, *marked = &views[plan->cutting_line];
    for (size_t i = 0; i < plan->views.count; i++)
        give_room(asked, &views[i]);
    if (plan->section > 0)
        marked->room = marked->room_above =
            greater(marked->room, cutting_line_room(marked, &views[plan->section]) * MILLIMETRE);
}

static burin_status measure_views(burin_context *context, const sheet_request *asked,
                                  sheet_plan *plan) {
    for (sheet_view *part = plan->views.items; part < plan->views.items + plan->views.count;
         part++) {
        burin_light light = sheet_request_light(asked, part);
        TRY(sheet_view_measure(context, part, asked->light_moves ? NULL : &light));
    }
    size_t first = is_figures(asked);
    if (plan->section > 0)
        plan->cutting_line =
            first + cutting_line_choose_view(plan->views.items + first, plan->section - first,
                                             &plan->views.items[plan->section]);
    return BURIN_OK;
}

static burin_status plan_furniture(burin_context *context, const sheet_request *asked,
                                   sheet_plan *plan) {
    const burin_sheet *sheet = &asked->sheet;
    vec2 room = paper_room(&asked->paper);
    if (room.x < SMALLEST_ROOM.x || room.y < SMALLEST_ROOM.y)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a sheet needs %.0f x %.0f mm inside its margins",
                    SMALLEST_ROOM.x * DRAWING_UNIT, SMALLEST_ROOM.y * DRAWING_UNIT);
    furniture_request wanted = {
        .has_title_block = !is_figures(asked) || sheet->title || sheet->fields,
        .title = {sheet->title, sheet->fields, asked->needs.unit, !is_figures(asked), sheet->angle},
        .has_scale_bar = asked->has_scale_bar,
        .has_north_arrow = asked->has_north_arrow,
        .north = asked->north};
    return furniture_plan(context, &wanted, asked->needs.table, room, MILLIMETRE, &plan->around);
}

static burin_status prepare(burin_context *context, const sheet_request *asked, sheet_plan *plan) {
    *plan = (sheet_plan){0};
    if (!(box_diagonal(scene_bounds(asked->scene)) > 0))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the scene has nothing to frame");
    TRY(plan_furniture(context, asked, plan));
    list_views(asked, plan);
    return measure_views(context, asked, plan);
}

static bool arrange(const sheet_request *asked, sheet_plan *plan, double scale,
                    sheet_limits least) {
    double side = lesser(plan->around.room.x, plan->around.room.y);
    least = (sheet_limits){least.pictorial * side,
                           greater(least.gap * side - asked->needs.view_room, TIGHT.gap * side)};
    keep_room(asked, plan);
    plan->scale = scale;
    scale *= full_size_scale(asked->scene);
    return is_figures(asked)
               ? arrange_figures(&plan->views, &plan->around, scale)
               : arrange_projection(&plan->views, &plan->around, asked->sheet.angle, scale, least);
}

static bool arrange_at_given_scale(const sheet_request *asked, sheet_plan *plan) {
    return arrange(asked, plan, asked->paper.scale, USUAL) ||
           arrange(asked, plan, asked->paper.scale, TIGHT);
}

/* Notes that then find no place are left out, which is better than no page. */
static bool arrange_with_less_room(const sheet_request *asked, sheet_plan *plan) {
    sheet_request tighter = *asked;
    while (asked->needs.least_view_room > 0 &&
           tighter.needs.view_room - MILLIMETRE / 2 >= asked->needs.least_view_room) {
        tighter.needs.view_room -= MILLIMETRE / 2;
        if (arrange(&tighter, plan, asked->paper.scale, TIGHT))
            return true;
    }
    return false;
}

/* At which one true view alone would fill the page. */
static double scale_limit(const sheet_request *asked, const sheet_plan *plan) {
    double limit = INFINITY;
    for (size_t i = 0; i < plan->views.count; i++) {
        vec2 size = page_box_size(plan->views.items[i].extent), room = plan->around.room;
        if (plan->views.items[i].role != VIEW_PICTORIAL)
            limit = lesser(limit, lesser(room.x / size.x, room.y / size.y));
    }
    return limit / full_size_scale(asked->scene);
}

/* Figures state no scale, so they take any. */
static bool arrange_at_largest_scale(const sheet_request *asked, sheet_plan *plan) {
    const double just_under = 0.99;
    double limit = scale_limit(asked, plan), scale = limit;
    while (scale > SMALLEST_VIEWS * limit) {
        scale = is_figures(asked) ? scale : standard_scale(scale);
        if (arrange(asked, plan, scale, USUAL))
            return true;
        scale *= just_under;
    }
    return false;
}

/* A scale that holds the model is not refused for the sake of its shadow. */
static bool arrange_without_shadows(const sheet_request *asked, sheet_plan *plan) {
    for (size_t i = 0; i < plan->views.count; i++)
        plan->views.items[i].extent = plan->views.items[i].outline;
    return asked->scene->has_ground && arrange_at_given_scale(asked, plan);
}

static burin_status check_any_scale_serves(burin_context *context, const sheet_request *asked,
                                           const sheet_plan *plan) {
    burin_paper unscaled = asked->paper;
    unscaled.scale = 0;
    return paper_check_scale(context, &unscaled, scale_limit(asked, plan));
}

static burin_status try_plan(burin_context *context, const sheet_request *asked, sheet_plan *plan,
                             bool *fits) {
    TRY(prepare(context, asked, plan));
    if (asked->paper.scale == 0) {
        TRY(check_any_scale_serves(context, asked, plan));
        *fits = arrange_at_largest_scale(asked, plan);
        return BURIN_OK;
    }
    *fits = arrange_at_given_scale(asked, plan) || arrange_with_less_room(asked, plan);
    if (!*fits && arrange_without_shadows(asked, plan)) {
        context_warn(context, "at this scale the sheet has no room for all of the ground's shadow");
        *fits = true;
    }
    return BURIN_OK;
}

/* As release 1.0 drew a section. Dimensions and balloons would then be of half a part. */
static burin_status try_cutting_all_views(burin_context *context, const sheet_request *asked,
                                          sheet_plan *plan, bool *fits) {
    if (!asked->sheet.cut || is_figures(asked) || asked->needs.view_room > 0 ||
        asked->needs.table.x > 0 || !(box_diagonal(scene_bounds(asked->sheet.cut)) > 0))
        return BURIN_OK;
    sheet_request halved = *asked;
    halved.scene = asked->sheet.cut;
    halved.sheet.cut = NULL;
    TRY(try_plan(context, &halved, plan, fits));
    if (*fits)
        context_warn(context, "the sheet has no room for a section beside whole views, so all its "
                              "views are cut; larger paper or a smaller scale makes room");
    return BURIN_OK;
}

static burin_status refuse(burin_context *context, const sheet_request *asked, sheet_plan *plan) {
    TRY(prepare(context, asked, plan));
    TRY(check_any_scale_serves(context, asked, plan));
    if (arrange_at_largest_scale(asked, plan))
        return paper_check_scale(context, &asked->paper, plan->scale);
    return FAIL(context, BURIN_ERROR_ARGUMENT,
                "the sheet's views and their notes do not fit on %.0f x %.0f mm paper at any "
                "scale: use larger paper",
                asked->paper.width, asked->paper.height);
}

burin_status sheet_plan_make(burin_context *context, const sheet_request *asked, sheet_plan *plan) {
    bool fits;
    TRY(try_plan(context, asked, plan, &fits));
    if (!fits)
        TRY(try_cutting_all_views(context, asked, plan, &fits));
    return fits ? BURIN_OK : refuse(context, asked, plan);
}

bool sheet_plan_enlarge(const sheet_request *asked, sheet_plan *plan) {
    const double widest_step = 2.5; /* of the series of scales */
    sheet_request larger = *asked;
    larger.paper.scale = standard_scale(widest_step * plan->scale);
    return arrange_at_given_scale(&larger, plan) || arrange_with_less_room(&larger, plan);
}

burin_status sheet_fits(burin_context *context, const sheet_request *asked, bool *fits) {
    sheet_plan plan;
    TRY(prepare(context, asked, &plan));
    *fits = arrange_at_given_scale(asked, &plan) || arrange_without_shadows(asked, &plan);
    return BURIN_OK;
}

burin_light sheet_request_light(const sheet_request *asked, const sheet_view *part) {
    burin_sheet sheet = asked->sheet;
    if (asked->light_suits_section && part->role == VIEW_SECTION)
        sheet.light_in_view.z *= section_light_nearness(part->scene, part->axes.forward);
    return sheet_view_light(part, &sheet, asked->light);
}

#include "compose/paper/furniture.h"

#include "base/context.h"
#include "compose/paper/paper.h"
#include "compose/paper/plan_marks.h"
#include "scene/scene.h"
#include "scene/views/view.h"

/* North cannot be told in a view that is nearer to level than this sine. */
static const double LEAST_TILT = 0.1;

static page_box standing_at(vec2 bottom_left, vec2 size) {
    return (page_box){{bottom_left.x, bottom_left.y - size.y},
                      {bottom_left.x + size.x, bottom_left.y}};
}

/* In the bottom left corner, or above the title block where that is too wide. */
static burin_status place_marks(burin_context *context, furniture *plan) {
    const furniture_request *asked = &plan->asked;
    vec2 arrow = vec2_scale(NORTH_ARROW_SIZE, asked->has_north_arrow ? plan->unit : 0);
    vec2 bar = vec2_scale(SCALE_BAR_SIZE, asked->has_scale_bar ? plan->unit : 0);
    double bottom = plan->room.y;
    for (int place = PLACE_TITLE_BLOCK; place <= PLACE_TABLE; place++)
        if (plan->places[place].low.x < arrow.x + bar.x)
            bottom = plan->places[place].low.y;
    if (asked->has_north_arrow)
        plan->places[PLACE_NORTH_ARROW] = standing_at((vec2){0, bottom}, arrow);
    if (asked->has_scale_bar)
        plan->places[PLACE_SCALE_BAR] = standing_at((vec2){arrow.x, bottom}, bar);
    if (arrow.x + bar.x > plan->room.x)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the page is too narrow for a scale bar or a north arrow");
    return BURIN_OK;
}

burin_status furniture_plan(burin_context *context, const furniture_request *asked, vec2 table,
                            vec2 room, double unit, furniture *plan) {
    *plan = (furniture){.asked = *asked, .room = room, .unit = unit};
    for (int place = 0; place < FURNITURE_PLACES; place++)
        plan->places[place] = page_box_empty();
    if (asked->has_title_block) {
        TRY(title_block_plan(context, &asked->title, vec2_scale(room, 1 / unit), &plan->block));
        plan->places[PLACE_TITLE_BLOCK] =
            (page_box){vec2_step(room, plan->block.size, -unit), room};
    }
    if (table.x > 0 && table.y > 0)
        plan->places[PLACE_TABLE] =
            standing_at((vec2){room.x - table.x, furniture_top(plan)}, table);
    return place_marks(context, plan);
}

double furniture_top(const furniture *plan) {
    double top = plan->room.y;
    for (int place = 0; place < FURNITURE_PLACES; place++)
        top = lesser(top, plan->places[place].low.y);
    return top;
}

static page_box in_millimetres(const furniture *plan, int place) {
    page_box at = plan->places[place];
    return (page_box){vec2_scale(at.low, 1 / plan->unit), vec2_scale(at.high, 1 / plan->unit)};
}

static void add_scale_bar(page_pen *pen, const furniture *plan, const burin_scene *scene,
                          const view *seen) {
    if (seen->origin.is_point) {
        context_warn(pen->context, "a perspective view has no one scale, and so no scale bar");
        return;
    }
    double model_unit = full_size_scale(scene) * DRAWING_UNIT;
    bool in_feet = fabs(model_unit - 25.4) < 1e-6 || fabs(model_unit - 304.8) < 1e-6;
    draw_scale_bar(pen, in_millimetres(plan, PLACE_SCALE_BAR),
                   1 / (seen->pitch.x * model_unit * plan->unit), in_feet);
}

static void add_north_arrow(page_pen *pen, const furniture *plan, const burin_scene *scene,
                            const burin_camera *camera, const view *seen) {
    vec3 up = scene_up_axis(scene);
    vec3 north = vec3_cross(up, vec3_turn((vec3){1, 0, 0}, up, plan->asked.north));
    if (fabs(vec3_dot(seen->forward, up)) < LEAST_TILT) {
        context_warn(pen->context, "a level view has no north arrow; a plan is --view top");
        return;
    }
    double step = vec3_distance(camera->eye, camera->target) / 100;
    vec2 way = vec2_sub(view_project(seen, vec3_step(camera->target, north, step)),
                        view_project(seen, camera->target));
    draw_north_arrow(pen, in_millimetres(plan, PLACE_NORTH_ARROW), vec2_unit(way));
}

burin_status furniture_draw(burin_context *context, const furniture *plan, const burin_scene *scene,
                            const burin_camera *camera, const char *scale, burin_drawing *drawing) {
    page_pen pen = {context, drawing, BURIN_LAYER_LABELS, .unit = plan->unit};
    view seen;
    TRY(view_from_camera(context, camera, scene, &seen));
    if (plan->asked.has_scale_bar)
        add_scale_bar(&pen, plan, scene, &seen);
    if (plan->asked.has_north_arrow)
        add_north_arrow(&pen, plan, scene, camera, &seen);
    if (!plan->asked.has_title_block)
        return pen.status;
    pen.layer = BURIN_LAYER_CONTOUR;
    pen_box(&pen, (page_box){{0, 0}, vec2_scale(plan->room, 1 / plan->unit)});
    pen.layer = BURIN_LAYER_TITLE_BLOCK;
    pen.origin = plan->room;
    title_block_draw(&pen, &plan->block, scale);
    return pen.status;
}

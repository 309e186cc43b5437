#include "job/page_view.h"

#include "base/context.h"
#include "compose/paper/furniture.h"
#include "compose/paper/paper.h"
#include "job/camera_axes.h"
#include "job/page.h"
#include "job/page_needs.h"
#include "job/page_size.h"

/* Millimetres: between a border and the view, or the edge of a picture that is not on paper. */
static const double CLEARANCE = 6;

/* Of the cell's shorter side, on each side of the model. */
static const double MOST_ROOM_SHARE = 0.3;

/* In picture units, from the top left corner of the border. */
typedef struct view_page {
    vec2 size; /* of the whole page */
    burin_paper paper;
    furniture around;
    page_box cell;
    double room; /* whole units inside the cell, round the model */
} view_page;

/* A camera that the caller has placed, or given a height, is not fitted. */
static bool is_fitted(const settings *asked) {
    return !given(asked, OPTION_EYE) && !given(asked, OPTION_ORTHO) && !given(asked, OPTION_CAMERA);
}

static burin_status plan_page(burin_context *context, const burin_job *job,
                              const burin_paper *paper, view_page *page) {
    const settings *asked = &job->asked;
    burin_camera whole = {.width = asked->size.width, .height = asked->size.height};
    double unit = page_lettering_unit(asked, &whole);
    page_needs needs = page_needs_of(job, unit);
    furniture_request wanted = {
        page_has_title_block(asked),
        {.title = asked->title, .fields = asked->title_fields, .unit = needs.unit},
        asked->scale_bar,
        asked->north_arrow,
        asked->sun.start.north};
    double inset = wanted.has_title_block ? CLEARANCE * unit : 0;
    *page = (view_page){.size = {whole.width, whole.height}, .paper = *paper};
    vec2 room =
        page_is_paper(asked) ? paper_room(paper) : vec2_step(page->size, (vec2){2, 2}, -inset);
    TRY(furniture_plan(context, &wanted, (vec2){0}, room, unit, &page->around));
    double clearance = greater(inset - needs.view_room, inset / 4);
    page->cell =
        page_box_grown((page_box){{0, 0}, {room.x, furniture_top(&page->around)}}, -clearance);
    double shorter = lesser(page_box_size(page->cell).x, page_box_size(page->cell).y);
    if (shorter < 1)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the page has no room left for the drawing");
    page->room = is_fitted(asked) ? floor(lesser(needs.view_room, MOST_ROOM_SHARE * shorter)) : 0;
    return BURIN_OK;
}

static burin_status plan_own_page(burin_context *context, const burin_job *job, view_page *page) {
    burin_paper paper = burin_paper_defaults();
    if (page_is_paper(&job->asked))
        TRY(page_checked_paper(context, &job->asked, &paper));
    return plan_page(context, job, &paper, page);
}

static vec2 model_area(const view_page *page) {
    vec2 size = page_box_size(page_box_grown(page->cell, -page->room));
    return (vec2){floor(size.x), floor(size.y)};
}

/* A shot whose picture is `area`. On paper, that is one with no margins. */
static burin_status compose_in(burin_context *context, const settings *asked,
                               const burin_scene *shown, vec2 area, double scale, shot *taken) {
    settings inner = *asked;
    inner.scale = scale;
    inner.size = (picture_size){(int)area.x, (int)area.y};
    if (page_is_paper(asked)) {
        vec2 sides = vec2_scale(vec2_add(area, (vec2){0.5, 0.5}), DRAWING_UNIT);
        inner.paper = (paper_size){NULL, sides.x, sides.y};
        inner.margin = (picture_length){0};
        inner.options[OPTION_MARGIN].is_given = true;
    }
    return shot_compose(context, &inner, shown, taken);
}

static double scale_of(const burin_camera *camera, const burin_scene *scene) {
    return focal_length(camera) / full_size_scale(scene);
}

static burin_status largest_scale(burin_context *context, const settings *asked,
                                  const burin_scene *shown, vec2 area, double *scale) {
    shot filling;
    TRY(compose_in(context, asked, shown, area, 0, &filling));
    *scale = filling.camera.projection == BURIN_PARALLEL ? scale_of(&filling.camera, shown) : 0;
    return BURIN_OK;
}

/* The picture that the model needs at the scale. Each side limits a strip that is long the other
 * way. */
static burin_status area_at_scale(burin_context *context, const settings *asked,
                                  const burin_scene *shown, vec2 *area) {
    const double narrow = 64, spare = 2 * VIEW_PADDING, longest = BURIN_MAX_SIDE - 1;
    vec2 largest;
    TRY(largest_scale(context, asked, shown, (vec2){narrow + spare, longest}, &largest.x));
    TRY(largest_scale(context, asked, shown, (vec2){longest, narrow + spare}, &largest.y));
    *area = (vec2){ceil(narrow * asked->scale / largest.x + spare),
                   ceil(narrow * asked->scale / largest.y + spare)};
    return BURIN_OK;
}

typedef struct wanted_area {
    const burin_job *job;
    vec2 size;
} wanted_area;

static burin_status holds_area(burin_context *context, const void *argument,
                               const burin_paper *paper, bool *fits) {
    const wanted_area *wanted = argument;
    view_page page;
    TRY(plan_page(context, wanted->job, paper, &page));
    *fits = model_area(&page).x >= wanted->size.x && model_area(&page).y >= wanted->size.y;
    return BURIN_OK;
}

/* More picture on every side, at the same scale. */
static void add_room(burin_camera *camera, double room) {
    double growth = (camera->height + 2 * room) / camera->height;
    camera->width += 2 * (int)room;
    camera->height += 2 * (int)room;
    camera->ortho_height *= growth;
    if (camera->projection == BURIN_PERSPECTIVE && room > 0)
        camera->fov = 2 * vec2_angle((vec2){1, growth * tangent_of(camera->fov / 2)});
}

/* A title block states the scale, so a view that can be measured takes one of the series. */
static bool takes_standard_scale(const settings *asked) {
    return page_has_title_block(asked) && page_is_paper(asked) && is_fitted(asked) &&
           asked->framing.view >= BURIN_VIEW_FRONT && asked->framing.view <= BURIN_VIEW_BOTTOM;
}

static burin_status compose_on(burin_context *context, burin_job *job, const burin_scene *shown,
                               const view_page *page) {
    const settings *asked = &job->asked;
    if (!page_has_furniture(asked) && page->room == 0)
        return shot_compose(context, asked, shown, &job->first);
    double scale = asked->scale;
    if (scale == 0 && takes_standard_scale(asked)) {
        TRY(largest_scale(context, asked, shown, model_area(page), &scale));
        scale = scale > 0 ? standard_scale(scale) : 0;
    }
    TRY(compose_in(context, asked, shown, model_area(page), scale, &job->first));
    add_room(&job->first.camera, page->room);
    return BURIN_OK;
}

burin_status page_view_compose(burin_context *context, burin_job *job, const burin_scene *shown) {
    settings *asked = &job->asked;
    view_page page;
    TRY(plan_own_page(context, job, &page));
    burin_status status = compose_on(context, job, shown, &page);
    if (status != BURIN_ERROR_ARGUMENT || asked->scale == 0 || !is_fitted(asked))
        return status;
    double largest;
    TRY(largest_scale(context, asked, shown, model_area(&page), &largest));
    if (largest == 0 || largest >= asked->scale)
        return status; /* the scale is not what was refused */
    wanted_area wanted = {.job = job};
    if (!given(asked, OPTION_PAPER)) {
        TRY(area_at_scale(context, asked, shown, &wanted.size));
        TRY(page_enlarge_paper(context, asked, holds_area, &wanted));
    }
    if (given(asked, OPTION_PAPER) || asked->paper.width == 0)
        return paper_check_scale(context, &page.paper, largest);
    TRY(plan_own_page(context, job, &page));
    return compose_on(context, job, shown, &page);
}

static burin_status furnish(burin_context *context, const burin_job *job, burin_drawing *drawing) {
    const burin_camera *camera = &drawing->views.items[0].camera;
    view_page page;
    TRY(plan_own_page(context, job, &page));
    drawing_move(drawing, vec2_step(page_box_centre(page.cell), drawing->size, -0.5));
    drawing->size = page.around.room;
    bool has_scale = page_is_paper(&job->asked) && camera->projection == BURIN_PARALLEL;
    scale_text scale = paper_scale_text(&page.paper, has_scale ? scale_of(camera, job->shown) : 0);
    TRY(furniture_draw(context, &page.around, job->shown, camera, scale.text, drawing));
    if (!page_is_paper(&job->asked)) {
        drawing_move(drawing, vec2_scale(vec2_sub(page.size, drawing->size), 0.5));
        drawing->size = page.size;
    }
    return BURIN_OK;
}

burin_status page_view_finish(burin_context *context, const burin_job *job, burin_drawing *drawing,
                              page_layout *layout) {
    burin_paper paper;
    TRY(page_paper(context, &job->asked, &paper));
    if (page_has_furniture(&job->asked))
        TRY(furnish(context, job, drawing));
    if (page_is_paper(&job->asked))
        TRY(burin_drawing_place(context, drawing, &paper));
    const drawing_view *only = drawing->views.items;
    vec2 end = vec2_add(only->origin, (vec2){only->camera.width, only->camera.height});
    *layout = (page_layout){{{VIEW_SINGLE, job->shown, {only->origin, end}}}, 1, page_box_empty()};
    return BURIN_OK;
}

#include "compose/dimensions/dimensions.h"

#include "base/context.h"
#include "base/options.h"
#include "compose/dimensions/centre_lines.h"
#include "compose/dimensions/diameters.h"
#include "compose/dimensions/positions.h"
#include "compose/dimensions/sizes.h"

#include <stdio.h>
#include <string.h>

static const burin_dimension_options dimension_defaults = {.size = sizeof dimension_defaults,
                                                           .text_height = 2.5 / DRAWING_UNIT};
DEFINE_DEFAULTS(burin_dimension_options, dimension_defaults)

/* In heights of the text: what is kept clear inside the edge of a view's cell. */
static const double CELL_MARGIN = 0.4;

/* Room on a sheet costs scale, and its cells get what is spare besides. So it asks only for a chain
 * of positions, and the overall size outside that, below each view. */
double dimensions_room(double text_height, bool is_sheet) {
    const double spare = 0.05;
    return ((is_sheet ? rows_room(2, false) : rows_room(4, true)) + CELL_MARGIN + spare) *
           text_height;
}

double dimensions_least_room(double text_height) {
    return (rows_room(1, false) + CELL_MARGIN) * text_height;
}

static burin_status add_view(survey *part, const page_view *given, const drawing_view *source,
                             const burin_drawing *drawing, double text_height) {
    true_view *seen = &part->views[part->view_count];
    if (given->role == VIEW_PICTORIAL || !true_view_aim(source, &part->whole.frame, seen))
        return BURIN_OK;
    part->view_count++;
    seen->shows_hidden = part->shows_hidden && !given->scene->cut;
    seen->solid = given->scene == part->whole.scene ? &part->whole : &part->cut;
    if (!seen->solid->scene)
        TRY(solid_measure(part->context, given->scene, &part->whole.frame, &part->cut));
    seen->plan = (view_plan){page_bounds(seen, seen->solid->bounds),
                             page_box_grown(given->cell, -CELL_MARGIN * text_height),
                             .text_height = text_height};
    return plan_avoid_drawing(part->context, &seen->plan, drawing);
}

typedef burin_status placing_step(survey *part);

enum { STEP_COUNT = 6 };

/* Leaders are neatest when they go round the rows, but the rows may leave them no room. */
static placing_step *const orders[][STEP_COUNT] = {
    {place_overall_sizes, place_diameters_across, place_positions, place_steps,
     place_diameter_notes, place_radius_notes},
    {place_overall_sizes, place_diameters_across, place_positions, place_diameter_notes,
     place_radius_notes, place_steps},
    {place_overall_sizes, place_diameters_across, place_diameter_notes, place_positions,
     place_radius_notes, place_steps}};

static burin_status place_in_order(survey *part, size_t order) {
    part->missing = (shortfall){0};
    for (size_t i = 0; i < part->view_count; i++)
        part->views[i].plan.placed.count = 0;
    for (size_t i = 0; i < STEP_COUNT; i++) {
        TRY(context_poll(part->context));
        TRY(orders[order][i](part));
    }
    return BURIN_OK;
}

static size_t loss_of(const shortfall *missing) {
    return 64 * missing->sizes + 16 * missing->diameters + 4 * missing->positions +
           2 * missing->radii + missing->steps;
}

static burin_status place_all(survey *part) {
    size_t best = 0, least = SIZE_MAX, attempts = 0;
    while (attempts < COUNT_OF(orders)) {
        TRY(place_in_order(part, attempts++));
        if (loss_of(&part->missing) < least) {
            least = loss_of(&part->missing);
            best = attempts - 1;
        }
        if (part->missing.diameters + part->missing.radii == 0)
            break;
    }
    return best == attempts - 1 ? BURIN_OK : place_in_order(part, best);
}

static void warn_of_shortfall(const survey *part) {
    const struct {
        size_t count;
        const char *one, *many;
    } kinds[] = {{part->missing.sizes, "overall size", "overall sizes"},
                 {part->missing.diameters, "diameter", "diameters"},
                 {part->missing.positions, "position", "positions"},
                 {part->missing.radii, "radius", "radii"},
                 {part->missing.steps, "step", "steps"}};
    char list[MESSAGE_CAPACITY] = "";
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (kinds[i].count > 0)
            snprintf(list + strlen(list), sizeof list - strlen(list), "%s%zu %s", *list ? ", " : "",
                     kinds[i].count, kinds[i].count == 1 ? kinds[i].one : kinds[i].many);
    if (*list)
        context_warn(part->context, "dimensions left out for lack of room: %s", list);
    size_t unseen = count_unseen(part);
    if (unseen > 0)
        context_warn(part->context,
                     "dimensions left out: no view shows %zu of the holes and bosses", unseen);
    if (part->cylinders.has_slanted_holes)
        context_warn(part->context, "dimensions left out: some holes are slanted to every view");
    if (part->cylinders.uneven_holes > 0)
        context_warn(part->context,
                     "dimensions left out: neither a circle nor a regular polygon fits %zu of the "
                     "holes and pockets",
                     part->cylinders.uneven_holes);
}

static bool has_dimensions(const survey *part) {
    return part->view_count > 0 && !box_is_empty(survey_solid(part)->bounds);
}

static burin_status place_dimensions(survey *part, const page_layout *layout,
                                     const burin_dimension_options *options,
                                     const burin_drawing *drawing) {
    for (size_t i = 0; i < layout->view_count; i++)
        TRY(add_view(part, &layout->views[i], &drawing->views.items[i], drawing,
                     options->text_height));
    if (!has_dimensions(part))
        return BURIN_OK;
    double unit = burin_scene_unit(part->whole.scene);
    box bounds = part->whole.bounds;
    part->numbers =
        number_style_for(unit > 0 ? unit : 1, vec3_largest(vec3_sub(bounds.high, bounds.low)),
                         options->inches, layout->view_count == 1);
    TRY(survey_features(part));
    return place_all(part);
}

static burin_status draw_dimensions(const survey *part, burin_drawing *drawing) {
    drawing->dimensions.text_height = part->views->plan.text_height;
    drawing->dimensions.factor = part->numbers.factor / page_scale(part->views);
    drawing->dimensions.decimals = part->numbers.decimals;
    for (size_t i = 0; i < part->view_count; i++)
        TRY(plan_draw(part->context, &part->views[i].plan, drawing));
    TRY(draw_centre_lines(part, &drawing->layers[BURIN_LAYER_CENTRE_LINES]));
    warn_of_shortfall(part);
    return BURIN_OK;
}

burin_status dimension_page(burin_context *context, const burin_scene *whole,
                            const page_layout *layout, const burin_dimension_options *options,
                            dimension_trial *trial, burin_drawing *drawing) {
    part_frame frame;
    size_t first = 0;
    while (first < layout->view_count &&
           !frame_of_camera(&drawing->views.items[first].camera, whole, &frame))
        first++;
    if (first == layout->view_count)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "dimensions need a sheet, or a parallel view along an axis such as the front "
                    "or the top; in this view lengths are not true");
    survey part = {.context = context,
                   .shows_hidden = trial ? trial->shows_hidden
                                         : drawing->layers[BURIN_LAYER_HIDDEN].paths.count > 0};
    burin_status status = solid_measure(context, whole, &frame, &part.whole);
    if (status == BURIN_OK)
        status = place_dimensions(&part, layout, options, drawing);
    if (trial)
        trial->loss = loss_of(&part.missing);
    else if (status == BURIN_OK && has_dimensions(&part))
        status = draw_dimensions(&part, drawing);
    survey_free(&part);
    return status;
}

burin_status burin_drawing_dimension(burin_context *context, burin_drawing *drawing,
                                     const burin_scene *scene,
                                     const burin_dimension_options *options) {
    const size_t true_views_of_a_sheet = 3;
    REQUIRE(context, drawing);
    REQUIRE(context, scene);
    burin_dimension_options chosen = dimension_defaults;
    TRY(options_read(context, &chosen, options, "burin_dimension_options"));
    if (!(chosen.text_height > 0 && chosen.text_height <= BURIN_MAX_SIDE))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "the height of dimensions' text must be above 0, and at most %d",
                    BURIN_MAX_SIDE);
    if (drawing->dimensions.all.count > 0 || drawing->is_plot)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a drawing is dimensioned once, and before it is made a plot");
    page_layout layout = {.view_count = 0};
    for (size_t i = 0; i < drawing->views.count && i < true_views_of_a_sheet; i++) {
        const drawing_view *seen = &drawing->views.items[i];
        vec2 end = vec2_add(seen->origin, (vec2){seen->camera.width, seen->camera.height});
        page_box cell = {vec2_sub(seen->origin, seen->spare_before),
                         vec2_add(end, seen->spare_after)};
        layout.views[layout.view_count++] = (page_view){VIEW_SINGLE, scene, cell};
    }
    return dimension_page(context, scene, &layout, &chosen, NULL, drawing);
}

#include "compose/assembly/balloons.h"

#include "base/context.h"
#include "base/radix_sort.h"
#include "compose/assembly/leaders.h"
#include "compose/assembly/spots.h"
#include "drawing/text/layout.h"

#include <stdio.h>
#include <string.h>

enum { CIRCLE_STEPS = 48, CELLS_PER_RADIUS = 14, MOST_CELLS_ACROSS = 2400, MOST_ATTEMPTS = 4 };

static const double RADIUS_MILLIMETRES = 4.2, SHRINKING = 0.75;
/* Of the picture's area: the most that the squares round all the balloons may cover. */
static const double MOST_COVER = 0.06;
/* In a balloon's radii. */
static const double TEXT_HEIGHT = 0.85, MOST_TEXT_WIDTH = 1.5, DOT_RADIUS = 0.14, SPOT_INSET = 0.9;
static const double ROOM = 3.2, HIDDEN_COPY_COST = 8;

typedef struct balloon_placer {
    burin_context *context;
    const balloon_request *wanted;
    double radius; /* in picture units */
    object_map map;
    spot_list spots;
    leader_space space;
    keyed *order;
    leader *leaders; /* by kind */
} balloon_placer;

static double radius_for(size_t kinds, double unit, vec2 picture) {
    return lesser(RADIUS_MILLIMETRES * unit,
                  sqrt(MOST_COVER * picture.x * picture.y / (double)(kinds + 1)) / 2);
}

double balloons_room(size_t kinds, double unit, vec2 picture) {
    return ROOM * radius_for(kinds, unit, picture);
}

static vec2 in_cells(const balloon_placer *job, vec2 place) {
    return vec2_scale(vec2_sub(place, job->wanted->seen->origin), 1 / job->map.cell);
}

static void avoid_box(const balloon_placer *job, vec2 low, vec2 high) {
    space_avoid_box(&job->space, (page_box){in_cells(job, low), in_cells(job, high)});
}

static void avoid_layer(const balloon_placer *job, const drawing_layer *layer) {
    for (size_t i = 0; i < layer->paths.count; i++) {
        const burin_path *path = &layer->paths.items[i];
        for (size_t k = 1; k < path->count; k++)
            space_avoid_line(&job->space, in_cells(job, path->points[k - 1]),
                             in_cells(job, path->points[k]));
    }
    for (size_t i = 0; i < layer->notes.texts.count; i++) {
        text_box ink = text_box_of(&layer->notes.texts.items[i]);
        avoid_box(job, ink.low, ink.high);
    }
}

/* Each kind keeps its best spot uncovered until its turn comes. */
static void mark_obstacles(const balloon_placer *job, const burin_drawing *drawing) {
    static const burin_layer layers[] = {BURIN_LAYER_TRAILS, BURIN_LAYER_CENTRE_LINES,
                                         BURIN_LAYER_CUTTING_LINE, BURIN_LAYER_DIMENSIONS,
                                         BURIN_LAYER_LABELS};
    for (size_t i = 0; i < COUNT_OF(layers); i++)
        avoid_layer(job, &drawing->layers[layers[i]]);
    avoid_box(job, job->wanted->table.low, job->wanted->table.high);
    for (size_t kind = 0; kind < job->wanted->parts->kinds.count; kind++) {
        if (job->spots.kinds[kind].count == 0)
            continue;
        vec2 spot = map_centre(&job->map, job->spots.kinds[kind].cells[0]);
        space_avoid_line(&job->space, spot, spot);
    }
}

/* A copy that is partly hidden is a poorer one to point at. */
static leader best_leader(const balloon_placer *job, const kind_spots *own) {
    leader best = {.cost = INFINITY};
    for (uint32_t i = 0; i < own->count; i++) {
        uint32_t number = spots_part(&job->spots, job->map.objects[own->cells[i]]);
        double hidden = 1 - (double)job->spots.part_areas[number] / own->largest;
        space_try_spot(&job->space, own->cells[i], HIDDEN_COPY_COST * hidden * job->space.radius,
                       &best);
    }
    return best;
}

/* False if a kind that can be seen gets none. */
static bool try_leaders(balloon_placer *job, const burin_drawing *drawing) {
    bool has_all = true;
    memset(job->space.bans, 0, map_cells(&job->map));
    mark_obstacles(job, drawing);
    for (size_t i = 0; i < job->wanted->parts->kinds.count; i++) {
        uint32_t kind = job->order[i].value;
        job->leaders[kind] = best_leader(job, &job->spots.kinds[kind]);
        if (isfinite(job->leaders[kind].cost))
            space_take(&job->space, &job->leaders[kind]);
        else if (job->spots.kinds[kind].count > 0)
            has_all = false;
    }
    return has_all;
}

/* The kinds that show least have the least choice, so they go first. Where some find no room, all
 * start again with smaller balloons. */
static burin_status place_leaders(balloon_placer *job, const burin_drawing *drawing) {
    size_t count = job->wanted->parts->kinds.count;
    TRY(ALLOCATE(job->context, job->order, count));
    TRY(ALLOCATE(job->context, job->leaders, count));
    for (uint32_t kind = 0; kind < count; kind++)
        job->order[kind] = (keyed){job->spots.kinds[kind].area, kind};
    TRY(radix_sort(job->context, job->order, count));
    for (int attempt = 1; !try_leaders(job, drawing) && attempt < MOST_ATTEMPTS; attempt++) {
        TRY(context_poll(job->context));
        job->radius *= SHRINKING;
        job->space.radius *= SHRINKING;
        job->space.is_crowded = attempt > 1;
    }
    return BURIN_OK;
}

static burin_status add_balloon(const balloon_placer *job, size_t kind, drawing_layer *layer) {
    vec2 origin = job->wanted->seen->origin, circle[CIRCLE_STEPS + 1];
    vec2 spot = vec2_step(origin, job->leaders[kind].spot, job->map.cell);
    vec2 centre = vec2_step(origin, job->leaders[kind].centre, job->map.cell);
    vec2 line[] = {vec2_step(centre, vec2_unit(vec2_sub(spot, centre)), job->radius), spot};
    for (int step = 0; step <= CIRCLE_STEPS; step++)
        circle[step] = vec2_step(centre, vec2_at_angle(360.0 * step / CIRCLE_STEPS), job->radius);
    char number[sizeof "18446744073709551615"];
    snprintf(number, sizeof number, "%zu", kind + 1);
    double height = job->radius * lesser(TEXT_HEIGHT, MOST_TEXT_WIDTH / text_width(number, 1));
    TRY(layer_add_path(job->context, layer,
                       (burin_path){circle, COUNT_OF(circle), .object = BURIN_NONE}));
    TRY(layer_add_path(job->context, layer, (burin_path){line, 2, .object = BURIN_NONE}));
    TRY(layer_add_solid(job->context, layer, solid_dot(spot, DOT_RADIUS * job->radius)));
    return layer_add_text(job->context, layer,
                          (burin_text){.string = number,
                                       .place = centre,
                                       .height = height,
                                       .align = BURIN_ALIGN_CENTER,
                                       .vertical_align = BURIN_ALIGN_MIDDLE});
}

static void warn_of_missing(const balloon_placer *job, bool are_seen, const char *reason) {
    size_t count = 0, first = 0;
    for (size_t kind = 0; kind < job->wanted->parts->kinds.count; kind++)
        if (!isfinite(job->leaders[kind].cost) && (job->spots.kinds[kind].count > 0) == are_seen)
            first = count++ == 0 ? kind + 1 : first;
    if (count == 1)
        context_warn(job->context, "part %zu has no balloon: %s", first, reason);
    else if (count > 1)
        context_warn(job->context, "part %zu and %zu more have no balloon: %s", first, count - 1,
                     reason);
}

static burin_status add_all(balloon_placer *job, burin_drawing *drawing) {
    const balloon_request *wanted = job->wanted;
    vec2 picture = {wanted->seen->camera.width, wanted->seen->camera.height};
    job->radius = radius_for(wanted->parts->kinds.count, wanted->unit, picture);
    double cell =
        greater(job->radius / CELLS_PER_RADIUS, greater(picture.x, picture.y) / MOST_CELLS_ACROSS);
    TRY(object_map_create(job->context, wanted->scene, wanted->with_ghosts, &wanted->seen->camera,
                          cell, &job->map));
    job->space = (leader_space){&job->map, .radius = job->radius / job->map.cell};
    TRY(ALLOCATE_ZEROED(job->context, job->space.bans, map_cells(&job->map)));
    TRY(spots_find(job->context, &job->map, wanted->parts, SPOT_INSET * job->space.radius,
                   &job->spots));
    TRY(place_leaders(job, drawing));
    for (size_t kind = 0; kind < wanted->parts->kinds.count; kind++)
        if (isfinite(job->leaders[kind].cost))
            TRY(add_balloon(job, kind, &drawing->layers[BURIN_LAYER_BALLOONS]));
    warn_of_missing(job, false, "it cannot be seen from here; try a larger --explode, or --view");
    warn_of_missing(job, true, "there is no room; try a larger picture or paper");
    return BURIN_OK;
}

burin_status balloons_add(burin_context *context, const balloon_request *wanted,
                          burin_drawing *drawing) {
    balloon_placer job = {.context = context, .wanted = wanted};
    burin_status status = wanted->parts->kinds.count > 0 ? add_all(&job, drawing) : BURIN_OK;
    object_map_free(&job.map);
    spots_free(&job.spots);
    memory_free(job.space.bans);
    memory_free(job.order);
    memory_free(job.leaders);
    return status;
}

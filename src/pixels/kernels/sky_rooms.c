/* A room sees little sky, and is lit by its own walls. Its light is taken to fall off where the
 * grid shows other surfaces close by, as in McGuire and others, "The Alchemy Screen-Space Ambient
 * Obscurance Algorithm" (2011). Each subset looks at its own few places, and the filter joins them.
 */
#include "pixels/frames/lights.h"
#include "pixels/kernels/sky.h"

enum { TAPS = 8 };

/* The farthest tap, as a share of the grid's shorter side. */
static const double TAP_REACH = 0.14;

/* A surface that rises by less than this sine hides nothing, so that a curve shows no facets. */
static const float LEAST_RISE = 0.1F;

/* The taps of a corner rise by a small mean sine, since half of them lie on the point's own face.
 */
static const float STRENGTH = 3.2F;

/* For each lane of a row of the pattern. */
typedef struct tap {
    ints x, y;
} tap;

typedef struct room_search {
    const sky_grid *grid;
    match_terms terms;
    floats per_reach;
    tap taps[SKY_PERIOD][TAPS];
} room_search;

static void place_taps(room_search *search) {
    const double reach = TAP_REACH * lesser(search->grid->width, search->grid->height);
    search->per_reach = all((float)(1 / reach));
    for (int number = 0; number < TAPS * SKY_SUBSETS; number++) {
        const vec3 way = sky_light(number, TAPS * SKY_SUBSETS).toward;
        const vec2 offset =
            vec2_scale(vec2_unit((vec2){way.x, way.y}), 1 + reach * (1 - way.z) / 2);
        tap *own = &search->taps[number % SKY_SUBSETS / SKY_PERIOD][number / SKY_SUBSETS];
        for (int lane = number % SKY_PERIOD; lane < LANES; lane += SKY_PERIOD) {
            own->x[lane] = (int32_t)lrint(offset.x);
            own->y[lane] = (int32_t)lrint(offset.y);
        }
    }
}

INLINE ints is_within(ints place, int side) {
    return ints_above(place, all_ints(-1)) & ints_above(all_ints(side), place);
}

/* What stands far in front of the point hides nothing, and so has no halo. */
INLINE floats hidden_by(const room_search *search, const surface_match *face, floats nearness,
                        tap from, tap step) {
    const sky_grid *grid = search->grid;
    const ints x = from.x + step.x, y = from.y + step.y;
    const ints is_inside = is_within(x, grid->width) & is_within(y, grid->height);
    const ints places = (y * (int32_t)grid->stride + x) & is_inside;
    const ints is_point = is_inside & is_sky_point(gather(grid->normals, places));
    const floats other = pick(is_point, (floats)gather(grid->nearness, places), nearness);
    const triple offset = {to_floats(step.x), to_floats(step.y), other - nearness};
    const floats rise =
        offset.z * search->terms.per_nearness / (all(1) + search->terms.w_slope * nearness);
    const floats distance = root(offset.x * offset.x + offset.y * offset.y + rise * rise);
    const floats sine = triple_dot(face->height, offset) / distance;
    return keep(is_point, bounded(sine - all(LEAST_RISE), 0, 1) *
                              bounded(all(1) - distance * search->per_reach * all(0.6F), 0, 1));
}

static floats openness(const tile *work, const room_search *search, int x, int y, ints code) {
    const sky_grid *grid = search->grid;
    const tap from = {LANE_NUMBERS + (work->left + x), all_ints(work->top + y)};
    const size_t first = (size_t)from.y[0] * grid->stride + (size_t)from.x[0];
    const triple seen = {to_floats(LANE_NUMBERS + x), all((float)y),
                         keep(is_sky_point(code), load_values(grid->nearness + first))};
    const surface_match face = surface_match_at(&search->terms, seen, sky_point_normal(code));
    floats hidden = all(0);
    for (int i = 0; i < TAPS; i++)
        hidden += hidden_by(search, &face, seen.z, from, search->taps[y % SKY_PERIOD][i]);
    return most(all(1) - hidden * all(STRENGTH / TAPS), all(0));
}

void light_room_points(tile *work, sky_grid *grid) {
    work->eye = clip_space_shifted(&work->frame->eye, (vec2){work->left + 0.5, work->top + 0.5});
    room_search search = {.grid = grid, .terms = match_terms_for(work, 1)};
    place_taps(&search);
    for (int y = 0; y < work->height; y++)
        for (int x = 0; x < work->width; x += LANES) {
            const size_t first = (size_t)(work->top + y) * grid->stride + (size_t)(work->left + x);
            const ints code = (ints)load_values(grid->normals + first) &
                              ints_above(all_ints(work->width - x), LANE_NUMBERS);
            if (!lane_bits(is_sky_point(code)))
                continue;
            const ints weights = (ints)load_values(grid->weights + first) & is_sky_point(code);
            const floats missing = to_floats((weights & WEIGHT_MASK) - (weights >> WEIGHT_BITS));
            const floats added =
                missing * all(grid->room_light) * openness(work, &search, x, y, code);
            store_values(grid->weights, first, weights + (to_ints(added) << WEIGHT_BITS));
        }
}

/* Edges at different depths often coincide in the picture, some for only part of their length.
 * Segments are laid down one at a time, less whatever is already there. Testing against what was
 * kept, and not against all, means that a dense bundle of lines thins out instead of vanishing.
 * Each strip of the picture is a task, which says what is overlapped within it. */
#include "drawing/strokes/overlaps.h"

#include "base/collect.h"
#include "base/context.h"
#include "base/radix_sort.h"
#include "drawing/strokes/interval_set.h"
#include "drawing/strokes/kept_segment.h"

/* A whole model may lie in one cell, and its tiny segments need not all be compared. */
enum { MOST_TRIES_FOR_A_DOT = 64 };
enum { GRAIN = 1 << 12, SEGMENTS_TO_A_STRIP = 512, MOST_STRIPS = 64, STRIP_BITS = 16 };

typedef struct overlap {
    uint32_t segment;
    interval along;
} overlap;

typedef ARRAY(overlap) overlap_array;

typedef struct overlap_job {
    burin_context *context;
    const segment2_array *segments;
    size_t covers; /* if any: just the first so many segments cover others, and they stay whole */
    double reach, cell_size, cells_to_a_unit;
    size_t columns, rows, rows_to_a_strip;
    keyed *order; /* once it is sorted, a key holds the segment's last strip above its first */
    overlap_array overlaps;
} overlap_job;

typedef struct cell_entry {
    uint32_t segment, next;
} cell_entry;

typedef struct strip {
    const overlap_job *job;
    size_t first_row, last_row;
    uint32_t (*heads)[DIRECTIONS]; /* by cell, into `entries` */
    ARRAY(cell_entry) entries;
    index_array cells; /* that the segment in hand passes */
    ARRAY(kept_segment) kept;
    segment2_array uncovered; /* of the segment in hand */
    interval_set overlapped;
    size_t tries; /* that are left for it */
} strip;

static int32_t cell_of(const overlap_job *job, double place, size_t first, size_t last) {
    return (int32_t)clamp(place * job->cells_to_a_unit, (int32_t)first, (int32_t)last);
}

static burin_status list_cells(strip *own, const segment2 *line, double margin) {
    const overlap_job *job = own->job;
    vec2 top = line->a.y < line->b.y ? line->a : line->b;
    vec2 bottom = line->a.y < line->b.y ? line->b : line->a;
    double size = job->cell_size, rate = 1 / (bottom.y - top.y);
    bool is_level = !(rate < INFINITY);
    int32_t last_row = cell_of(job, bottom.y + margin, own->first_row, own->last_row);
    own->cells.count = 0;
    for (int32_t row = cell_of(job, top.y - margin, own->first_row, own->last_row); row <= last_row;
         row++) {
        double enters = is_level ? 0 : (row * size - margin - top.y) * rate;
        double leaves = is_level ? 1 : ((row + 1) * size + margin - top.y) * rate;
        double x0 = mix(top.x, bottom.x, clamp(enters, 0, 1));
        double x1 = mix(top.x, bottom.x, clamp(leaves, 0, 1));
        int32_t last = cell_of(job, greater(x0, x1) + margin, 0, job->columns - 1);
        uint32_t start = (uint32_t)(((size_t)row - own->first_row) * job->columns);
        for (int32_t column = cell_of(job, lesser(x0, x1) - margin, 0, job->columns - 1);
             column <= last; column++)
            TRY(ARRAY_PUSH(job->context, &own->cells, start + (uint32_t)column));
    }
    return BURIN_OK;
}

static double slack_for(const overlap_job *job, double length) {
    return lesser(job->reach / 2 / length, LARGEST_GAP_SHARE);
}

/* Holds the segment in hand against one of a cell's lists. */
static burin_status try_list(strip *own, uint32_t segment, double length, uint32_t entry) {
    const overlap_job *job = own->job;
    const segment2 *line = &job->segments->items[segment];
    for (; entry != BURIN_NONE && own->tries > 0;
         entry = own->entries.items[entry].next, own->tries--) {
        kept_segment *other = &own->kept.items[own->entries.items[entry].segment];
        if (other->tried_for == segment)
            continue;
        other->tried_for = segment;
        interval part;
        if (!lies_along(line, length, other, job->reach, &part) ||
            !(part.to - part.from > own->overlapped.slack) ||
            is_scrap_beside(line, length, other, job->reach))
            continue;
        TRY(interval_set_add(job->context, &own->overlapped, part));
        if (interval_set_is_whole(&own->overlapped)) {
            own->tries = 0;
            break;
        }
    }
    return BURIN_OK;
}

static burin_status find_overlaps(strip *own, uint32_t segment) {
    const overlap_job *job = own->job;
    const segment2 *line = &job->segments->items[segment];
    double length = vec2_distance(line->a, line->b);
    interval_set_reset(&own->overlapped, slack_for(job, length));
    TRY(list_cells(own, line, 0));
    own->tries = length < job->reach ? MOST_TRIES_FOR_A_DOT : SIZE_MAX;
    for (unsigned ways = directions_near(line, greater(PARALLEL_SINE * length, job->reach)); ways;
         ways &= ways - 1)
        for (size_t i = 0; i < own->cells.count && own->tries > 0; i++)
            TRY(try_list(own, segment, length,
                         own->heads[own->cells.items[i]][__builtin_ctz(ways)]));
    return BURIN_OK;
}

static burin_status add_uncovered(burin_context *context, const segment2 *line,
                                  const interval_set *covered, segment2_array *kept) {
    for (size_t i = 0; i <= covered->intervals.count; i++) {
        interval gap;
        if (!interval_set_gap(covered, i, &gap))
            continue;
        segment2 part = *line;
        part.a = vec2_mix(line->a, line->b, gap.from);
        part.b = vec2_mix(line->b, line->a, 1 - gap.to);
        TRY(ARRAY_PUSH(context, kept, part));
    }
    return BURIN_OK;
}

static burin_status keep(strip *own, const segment2 *line, bool is_remnant) {
    uint32_t kept = (uint32_t)own->kept.count;
    TRY(ARRAY_PUSH(own->job->context, &own->kept,
                   (kept_segment){line->a, line->b, BURIN_NONE, is_remnant}));
    TRY(list_cells(own, line, own->job->reach));
    int direction = __builtin_ctz(directions_near(line, 0));
    for (size_t i = 0; i < own->cells.count; i++) {
        uint32_t *head = &own->heads[own->cells.items[i]][direction];
        TRY(ARRAY_PUSH(own->job->context, &own->entries, (cell_entry){kept, *head}));
        *head = (uint32_t)own->entries.count - 1;
    }
    return BURIN_OK;
}

/* Beyond its own rows, a strip does not know what was kept. */
static burin_status report_overlaps(const strip *own, uint32_t segment, overlap_array *found) {
    const overlap_job *job = own->job;
    const segment2 *line = &job->segments->items[segment];
    double top = own->first_row > 0 ? (double)own->first_row * job->cell_size : -INFINITY;
    double bottom = (double)(own->last_row + 1) * job->cell_size;
    for (size_t i = 0; i < own->overlapped.intervals.count; i++) {
        interval part = own->overlapped.intervals.items[i];
        if (keep_between(&part, line->a.y, line->b.y, top, bottom))
            TRY(ARRAY_PUSH(job->context, found, (overlap){segment, part}));
    }
    return BURIN_OK;
}

static burin_status lay_down(strip *own, uint32_t segment, overlap_array *found) {
    const segment2 *line = &own->job->segments->items[segment];
    if (vec2_equal(line->a, line->b))
        return BURIN_OK;
    TRY(context_poll(own->job->context));
    if (segment < own->job->covers)
        return keep(own, line, false);
    TRY(find_overlaps(own, segment));
    own->uncovered.count = 0;
    if (own->job->covers == 0)
        TRY(add_uncovered(own->job->context, line, &own->overlapped, &own->uncovered));
    for (size_t i = 0; i < own->uncovered.count; i++)
        TRY(keep(own, &own->uncovered.items[i], own->overlapped.intervals.count > 0));
    return report_overlaps(own, segment, found);
}

static burin_status thin_strip(void *argument, chunk rows, void *found) {
    const overlap_job *job = argument;
    strip own = {.job = job, .first_row = rows.begin, .last_row = rows.end - 1};
    size_t cells = (rows.end - rows.begin) * job->columns;
    TRY(ALLOCATE(job->context, own.heads, cells));
    memset(own.heads, 0xff, cells * sizeof *own.heads);
    burin_status status = BURIN_OK;
    const keyed *end = job->order + job->segments->count;
    for (const keyed *next = job->order; next < end && status == BURIN_OK; next++)
        if (((uint16_t)next->key <= rows.number) & (rows.number <= next->key >> STRIP_BITS))
            status = lay_down(&own, next->value, found);
    memory_free(own.heads);
    ARRAY_FREE(&own.entries);
    ARRAY_FREE(&own.cells);
    ARRAY_FREE(&own.kept);
    ARRAY_FREE(&own.uncovered);
    ARRAY_FREE(&own.overlapped.intervals);
    return status;
}

static burin_status rank_segments(void *argument, chunk part) {
    enum { LAYER_BITS = 5 };
    _Static_assert(BURIN_LAYER_COUNT <= 1 << LAYER_BITS, "a paint order fits its bits");
    const overlap_job *job = argument;
    for (size_t i = part.begin; i < part.end; i++) {
        const segment2 *line = &job->segments->items[i];
        uint32_t length = float_key((float)vec2_distance(line->a, line->b));
        uint32_t height = (uint32_t)layer_traits_of(line->layer)->paint_order;
        uint32_t rank = ~(height << (32 - LAYER_BITS) | length >> LAYER_BITS);
        job->order[i] = (keyed){job->covers > 0 ? i >= job->covers : rank, (uint32_t)i};
    }
    return BURIN_OK;
}

static uint32_t strip_at(const overlap_job *job, double y) {
    return (uint32_t)cell_of(job, y, 0, job->rows - 1) / (uint32_t)job->rows_to_a_strip;
}

static burin_status note_strips(void *argument, chunk part) {
    const overlap_job *job = argument;
    for (size_t i = part.begin; i < part.end; i++) {
        const segment2 *line = &job->segments->items[job->order[i].value];
        job->order[i].key = strip_at(job, lesser(line->a.y, line->b.y) - job->reach) |
                            strip_at(job, greater(line->a.y, line->b.y) + job->reach) << STRIP_BITS;
    }
    return BURIN_OK;
}

static void lay_grid(overlap_job *job, vec2 size) {
    const double cells_per_segment = 2, most_cells = 1 << 22;
    size_t count = job->segments->count, strips = count / SEGMENTS_TO_A_STRIP + 1;
    double cells = lesser(cells_per_segment * (double)count + 1, most_cells);
    job->cell_size = sqrt(size.x * size.y / cells);
    job->cells_to_a_unit = 1 / job->cell_size;
    job->columns = (size_t)(size.x / job->cell_size) + 1;
    job->rows = (size_t)(size.y / job->cell_size) + 1;
    job->rows_to_a_strip = chunk_count(job->rows, strips < MOST_STRIPS ? strips : MOST_STRIPS);
}

static burin_status find_all_overlaps(overlap_job *job) {
    burin_context *context = job->context;
    size_t count = job->segments->count;
    TRY(ALLOCATE(context, job->order, count));
    TRY(parallel_for(context, count, GRAIN, rank_segments, job));
    TRY(radix_sort(context, job->order, count));
    TRY(parallel_for(context, count, GRAIN, note_strips, job));
    return COLLECT(context, job->rows, job->rows_to_a_strip, thin_strip, job, &job->overlaps);
}

/* `order` is done with, and takes the overlaps by segment. */
static burin_status sort_overlaps(overlap_job *job) {
    memory_free(job->order);
    TRY(ALLOCATE(job->context, job->order, job->overlaps.count));
    for (size_t i = 0; i < job->overlaps.count; i++)
        job->order[i] = (keyed){job->overlaps.items[i].segment, (uint32_t)i};
    return radix_sort(job->context, job->order, job->overlaps.count);
}

static burin_status keep_the_rest(overlap_job *job, interval_set *covered, segment2_array *kept) {
    TRY(sort_overlaps(job));
    TRY(ARRAY_RESERVE(job->context, kept, job->segments->count));
    for (size_t i = job->covers, next = 0; i < job->segments->count; i++) {
        const segment2 *line = &job->segments->items[i];
        if (vec2_equal(line->a, line->b))
            continue;
        interval_set_reset(covered, slack_for(job, vec2_distance(line->a, line->b)));
        for (; next < job->overlaps.count && job->order[next].key == i; next++)
            TRY(interval_set_add(job->context, covered,
                                 job->overlaps.items[job->order[next].value].along));
        TRY(add_uncovered(job->context, line, covered, kept));
    }
    return BURIN_OK;
}

/* Replaces `segments`, which the job's own may be. */
static burin_status thin(overlap_job *job, vec2 size, segment2_array *segments) {
    segment2_array kept = {0};
    interval_set covered = {0};
    lay_grid(job, size);
    burin_status status = find_all_overlaps(job);
    if (status == BURIN_OK)
        status = keep_the_rest(job, &covered, &kept);
    ARRAY_FREE(segments);
    *segments = kept;
    memory_free(job->order);
    ARRAY_FREE(&job->overlaps);
    ARRAY_FREE(&covered.intervals);
    return status;
}

burin_status remove_overlaps(burin_context *context, segment2_array *segments, vec2 size,
                             double reach) {
    return thin(&(overlap_job){.context = context, .segments = segments, .reach = reach}, size,
                segments);
}

burin_status remove_covered(burin_context *context, segment2_array *segments,
                            const segment2_array *covers, vec2 size, double reach) {
    if (segments->count == 0 || covers->count == 0)
        return BURIN_OK;
    segment2_array all = {0};
    overlap_job job = {
        .context = context, .segments = &all, .covers = covers->count, .reach = reach};
    burin_status status = segments_append(context, &all, covers);
    if (status == BURIN_OK)
        status = segments_append(context, &all, segments);
    if (status == BURIN_OK)
        status = thin(&job, size, segments);
    ARRAY_FREE(&all);
    return status;
}

/* A grid of three columns by three rows. The front view fixes the first of each, and the top and
 * side views share those. The section and the pictorial view try each place that is left, in each
 * of a few parts of the page, and the arrangement with the best score is kept. */
#include "compose/paper/arrangement.h"

enum { TRACKS = 3, ALL_TRACKS = -1, PICTORIAL_STEPS = 16, HEIGHT_STEPS = 4, WIDTH_STEPS = 4 };

/* The gap that looks ample, as a share of the page's shorter side. */
static const double AMPLE_GAP = 0.09;

/* In the score, beside 1 for a pictorial view at the sheet's scale. */
static const double FOR_AMPLE_GAPS = 0.9, FOR_WIDE_GAPS = 0.05, FOR_ALIGNED_SECTION = 0.3,
                    FOR_USUAL_CORNER = 0.1, FOR_WHOLE_WIDTH = 0.6;

/* Rows count from the front view toward the top view. */
typedef struct slot {
    int column, row;
} slot;

static const slot true_slots[] = {{0, 0}, {0, 1}, {1, 0}};
static const slot section_slots[] = {{2, 0}, {0, 2}, {1, 1}, {2, 1}, {1, 2}};
static const slot pictorial_slots[] = {{1, 1}, {2, ALL_TRACKS}, {ALL_TRACKS, 2}, {2, 1},
                                       {1, 2}, {2, 0},          {0, 2}};

/* A column or a row. */
typedef struct track {
    bool is_used;
    double before, after; /* how far its views reach from their anchors */
    double anchor;
    double from, to; /* with its share of the gaps */
} track;

typedef struct grid {
    slot slots[PAGE_MOST_VIEWS];
    double pictorial_share; /* of the sheet's scale */
    vec2 region;            /* from the top left corner */
    track columns[TRACKS], rows[TRACKS];
    vec2 offsets[PAGE_MOST_VIEWS];   /* of the views' anchors from their tracks' */
    page_box boxes[PAGE_MOST_VIEWS]; /* from there too */
    vec2 anchors[PAGE_MOST_VIEWS];
    page_box cells[PAGE_MOST_VIEWS];
    double gap; /* the narrowest */
    double score;
} grid;

typedef struct arranger {
    const sheet_views *views;
    const furniture *around;
    bool rows_run_up;
    double scale;
    sheet_limits least;

    grid trial, best;
} arranger;

static double scale_of(const arranger *job, const grid *cells, size_t index) {
    return job->scale * (index + 1 == job->views->count ? cells->pictorial_share : 1);
}

/* From its anchor, with its caption. */
static page_box own_box(const arranger *job, size_t index) {
    const sheet_view *part = &job->views->items[index];
    page_box taken = sheet_view_box(part, scale_of(job, &job->trial, index));
    taken.low.y -= part->caption;
    return taken;
}

/* The pictorial view may stand over the section, in one place. */
static bool is_stacked(const arranger *job) {
    const slot *last = &job->trial.slots[job->views->count - 1];
    return last->column == last[-1].column && last->row == last[-1].row;
}

/* A view that is aligned with no other is centred in its place. */
static void box_views(arranger *job) {
    grid *trial = &job->trial;
    size_t last = job->views->count - 1;
    for (size_t i = 0; i <= last; i++) {
        trial->boxes[i] = own_box(job, i);
        trial->offsets[i] = vec2_scale(page_box_centre(trial->boxes[i]), i == last ? -1 : 0);
    }
    if (is_stacked(job)) {
        double half = (page_box_size(trial->boxes[last]).y + job->least.gap +
                       page_box_size(trial->boxes[last - 1]).y) /
                      2;
        trial->offsets[last].y = -half - trial->boxes[last].low.y;
        trial->offsets[last - 1].y = half - trial->boxes[last - 1].high.y;
    }
    for (size_t i = 0; i <= last; i++)
        trial->boxes[i] = page_box_moved(trial->boxes[i], trial->offsets[i]);
}

static void widen(track *tracks, int index, double low, double high) {
    if (index == ALL_TRACKS)
        return;
    track *line = &tracks[index];
    line->before = line->is_used ? greater(line->before, -low) : -low;
    line->after = line->is_used ? greater(line->after, high) : high;
    line->is_used = true;
}

/* Gives the gap, which is the same between the tracks and at both ends. */
static double spread(track *tracks, double length, double whole, bool is_reversed) {
    int gaps = 1;
    for (int i = 0; i < TRACKS; i++) {
        gaps += tracks[i].is_used;
        length -= tracks[i].before + tracks[i].after;
    }
    double gap = length / gaps, at = gap;
    for (int i = 0, placed = 0; i < TRACKS; i++) {
        track *line = &tracks[is_reversed ? TRACKS - 1 - i : i];
        if (!line->is_used)
            continue;
        line->from = placed++ == 0 ? 0 : at - gap / 2;
        line->anchor = at + line->before;
        at = line->anchor + line->after + gap;
        line->to = placed + 1 == gaps ? whole : at - gap / 2;
    }
    return gap;
}

/* How far `taken` is from a piece of furniture, which may be empty; below 0 if they overlap. The
 * cell is cut off on the side where they are farthest apart. */
static double keep_clear(page_box taken, page_box piece, page_box *cell) {
    double above = piece.low.y - taken.high.y, left = piece.low.x - taken.high.x;
    double right = taken.low.x - piece.high.x, clearance = greater(above, greater(left, right));
    if (!page_boxes_overlap(*cell, piece))
        return clearance;
    if (clearance == above)
        cell->high.y = piece.low.y;
    else if (clearance == left)
        cell->high.x = piece.low.x;
    else
        cell->low.x = piece.high.x;
    return clearance;
}

static track track_at(const track *tracks, int index, double region, double whole) {
    return index == ALL_TRACKS ? (track){.anchor = region / 2, .to = whole} : tracks[index];
}

static bool collide(slot pictorial, slot other) {
    return (pictorial.column == ALL_TRACKS || pictorial.column == other.column) &&
           (pictorial.row == ALL_TRACKS || pictorial.row == other.row);
}

/* The top view's notes may then spread into it. */
static bool is_corner_empty(const arranger *job) {
    for (size_t i = COUNT_OF(true_slots); i < job->views->count; i++)
        if (collide(job->trial.slots[i], pictorial_slots[0]))
            return false;
    return true;
}

static void place_view(arranger *job, size_t index) {
    grid *trial = &job->trial;
    vec2 room = job->around->room;
    track column = track_at(trial->columns, trial->slots[index].column, trial->region.x, room.x);
    track row = track_at(trial->rows, trial->slots[index].row, trial->region.y, room.y);
    if (job->views->items[index].role == VIEW_TOP && is_corner_empty(job))
        column.to = trial->columns[1].to;
    page_box taken = page_box_moved(trial->boxes[index], (vec2){column.anchor, row.anchor});
    trial->anchors[index] = vec2_add((vec2){column.anchor, row.anchor}, trial->offsets[index]);
    trial->cells[index] = (page_box){{column.from, row.from}, {column.to, row.to}};
    if (index + 1 == job->views->count && is_stacked(job))
        trial->cells[index].high.y = taken.high.y;
    trial->gap = lesser(trial->gap, lesser(taken.low.x, taken.low.y));
    for (int place = 0; place < FURNITURE_PLACES; place++)
        trial->gap =
            lesser(trial->gap, keep_clear(taken, job->around->places[place], &trial->cells[index]));
    if (job->views->items[index].caption > 0)
        trial->cells[index].low.y = taken.low.y + job->views->items[index].caption;
}

/* Gives the narrowest gap of the grid itself, which no smaller region can widen. */
static double try_region(arranger *job, vec2 region, double score) {
    grid *trial = &job->trial;
    vec2 room = job->around->room;
    vec2 gaps = {spread(trial->columns, region.x, room.x, false),
                 spread(trial->rows, region.y, room.y, job->rows_run_up)};
    trial->region = region;
    trial->gap = lesser(gaps.x, gaps.y);
    if (trial->gap < job->least.gap)
        return trial->gap;
    for (size_t i = 0; i < job->views->count; i++)
        place_view(job, i);
    double ample = trial->gap / (AMPLE_GAP * lesser(room.x, room.y));
    trial->score = score + FOR_AMPLE_GAPS * lesser(ample, 1) + FOR_WIDE_GAPS * ample +
                   FOR_WHOLE_WIDTH * region.x / room.x;
    if (trial->gap >= job->least.gap && trial->score > job->best.score)
        job->best = *trial;
    return lesser(gaps.x, gaps.y);
}

/* From the whole page to what lies above the furniture, or left of the title block. */
static void try_regions(arranger *job, double score) {
    const furniture *around = job->around;
    double left = lesser(around->room.x, lesser(around->places[PLACE_TITLE_BLOCK].low.x,
                                                around->places[PLACE_TABLE].low.x));
    double lowest = lesser(around->room.y, around->places[PLACE_TITLE_BLOCK].low.y);
    double top = furniture_top(around);
    if (try_region(job, around->room, score) < job->least.gap)
        return;
    for (int across = 0; across <= WIDTH_STEPS; across++) {
        double width = mix(around->room.x, left, (double)across / WIDTH_STEPS);
        try_region(job, (vec2){width, lowest}, score);
        for (int down = 0; down <= HEIGHT_STEPS; down++)
            try_region(job, (vec2){width, mix(top, around->room.y, (double)down / HEIGHT_STEPS)},
                       score);
    }
}

static void size_tracks(arranger *job) {
    grid *trial = &job->trial;
    for (int i = 0; i < TRACKS; i++)
        trial->columns[i] = trial->rows[i] = (track){0};
    for (size_t i = 0; i < job->views->count; i++) {
        page_box taken = trial->boxes[i];
        widen(trial->columns, trial->slots[i].column, taken.low.x, taken.high.x);
        widen(trial->rows, trial->slots[i].row, taken.low.y, taken.high.y);
    }
}

static void try_pictorial_sizes(arranger *job, double score) {
    vec2 size = page_box_size(job->views->items[job->views->count - 1].extent);
    double least = lesser(job->least.pictorial / (greater(size.x, size.y) * job->scale), 1);
    int steps = least < 1 ? PICTORIAL_STEPS : 0;
    for (int step = 0; step <= steps; step++) {
        job->trial.pictorial_share = mix(1, least, (double)step / PICTORIAL_STEPS);
        box_views(job);
        size_tracks(job);
        try_regions(job, score + job->trial.pictorial_share);
    }
}

static void try_stacked(arranger *job, slot place) {
    size_t last = job->views->count - 1;
    job->trial.slots[last - 1] = job->trial.slots[last] = place;
    try_pictorial_sizes(job, FOR_USUAL_CORNER);
}

static void try_pictorial_slots(arranger *job, double score) {
    size_t last = job->views->count - 1;
    for (size_t i = 0; i < COUNT_OF(pictorial_slots); i++) {
        if (collide(pictorial_slots[i], job->trial.slots[last - 1]))
            continue;
        job->trial.slots[last] = pictorial_slots[i];
        try_pictorial_sizes(job, score + (i == 0 ? FOR_USUAL_CORNER : 0));
    }
}

/* Whether the section's heights or widths can be read across to a true view. */
static bool is_aligned(const sheet_views *views, const sheet_view *section, slot place) {
    const double parallel = 1 - 1e-6;
    for (size_t i = 0; i < COUNT_OF(true_slots); i++) {
        view_axes other = views->items[i].axes;
        if ((place.row == true_slots[i].row && vec3_dot(section->axes.up, other.up) > parallel) ||
            (place.column == true_slots[i].column &&
             vec3_dot(section->axes.right, other.right) > parallel))
            return true;
    }
    return false;
}

static void try_section_slots(arranger *job) {
    size_t index = COUNT_OF(true_slots);
    for (size_t i = 0; i < COUNT_OF(section_slots); i++) {
        job->trial.slots[index] = section_slots[i];
        bool aligned = is_aligned(job->views, &job->views->items[index], section_slots[i]);
        try_pictorial_slots(job, aligned ? FOR_ALIGNED_SECTION : 0);
    }
    try_stacked(job, pictorial_slots[0]);
}

bool arrange_projection(sheet_views *views, const furniture *around, burin_sheet_angle angle,
                        double scale, sheet_limits least) {
    arranger job = {.views = views,
                    .around = around,
                    .rows_run_up = angle == BURIN_SHEET_THIRD_ANGLE,
                    .scale = scale,
                    .least = least};
    for (size_t i = 0; i < COUNT_OF(true_slots); i++)
        job.trial.slots[i] = true_slots[i];
    if (views->items[COUNT_OF(true_slots)].role == VIEW_SECTION)
        try_section_slots(&job);
    else
        try_pictorial_slots(&job, 0);
    for (size_t i = 0; i < views->count; i++) {
        views->items[i].scale = scale_of(&job, &job.best, i);
        views->items[i].anchor = job.best.anchors[i];
        views->items[i].cell = job.best.cells[i];
    }
    return job.best.score > 0;
}

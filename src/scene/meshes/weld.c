/* Most copies of a point lie close together in a file, so each chunk first welds its own in a table
 * that fits the cache, and only what is left meets in a shared one. The earliest copy always wins,
 * which makes the numbering the same on any number of threads. */
#include "scene/meshes/weld.h"

#include "base/array.h"
#include "base/context.h"
#include "base/parallel.h"

enum { GRAIN = 4096, LOOKAHEAD = 64, HUGE_PAGE_ENTRIES = 1 << 18 };

typedef struct weld_job {
    burin_array input;
    welding *welded;
    uint32_t *earlier;       /* by input point: an earlier copy, itself, or BURIN_NONE */
    uint32_t *hashes;        /* by input point, in the room of the numbers to come */
    uint32_t *chunk_totals;  /* of points with no earlier copy; later, the first number of each */
    _Atomic uint64_t *table; /* a hash above an input index plus one; 0 when free */
    size_t table_size;
    atomic_bool any_not_finite;
} weld_job;

/* Adding zero turns -0 into 0. */
static inline uint64_t coordinate_bits(const burin_array *input, size_t index, size_t axis) {
    if (input->type == BURIN_FLOAT64) {
        double value = strided_value(input, index, axis) + 0.0;
        uint64_t bits;
        memcpy(&bits, &value, sizeof bits);
        return bits ^ bits >> 29;
    }
    float value = (float)strided_value(input, index, axis) + 0.0F;
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline uint32_t hash_point(const burin_array *input, size_t index) {
    uint64_t mixed = coordinate_bits(input, index, 0) * 0x9E3779B97F4A7C15U +
                     coordinate_bits(input, index, 1) * 0xC2B2AE3D27D4EB4FU +
                     coordinate_bits(input, index, 2) * 0xD6E8FEB86659FD93U;
    return (uint32_t)((mixed ^ mixed >> 32) * 0xFF51AFD7ED558CCDU >> 32);
}

static inline bool are_equal(const burin_array *input, size_t one, size_t other) {
    return memcmp(strided_element(input, one), strided_element(input, other),
                  3 * scalar_size(input->type)) == 0 ||
           vec3_equal(strided_vec3(input, one), strided_vec3(input, other));
}

/* The table is sparse, as a collision costs a mispredicted branch. */
__attribute__((always_inline)) static inline uint32_t weld_run(weld_job *job, burin_array input,
                                                               chunk part) {
    uint16_t table[4 * GRAIN]; /* a place in the chunk plus one */
    size_t mask = COUNT_OF(table) - 1;
    while (mask / 8 > part.end - part.begin)
        mask /= 2;
    memset(table, 0, (mask + 1) * sizeof *table);
    uint32_t distinct = 0, *earlier = job->earlier, *hashes = job->hashes;
    for (size_t i = part.begin; i < part.end; i++) {
        hashes[i] = hash_point(&input, i);
        size_t slot = hashes[i] & mask;
        while (table[slot] && !are_equal(&input, i, part.begin + table[slot] - 1))
            slot = (slot + 1) & mask;
        if (table[slot]) {
            earlier[i] = (uint32_t)(part.begin + table[slot] - 1);
        } else if (vec3_is_finite(strided_vec3(&input, i))) {
            table[slot] = (uint16_t)(i - part.begin + 1);
            earlier[i] = (uint32_t)i;
            distinct++;
        } else {
            earlier[i] = BURIN_NONE;
            atomic_store_explicit(&job->any_not_finite, true, memory_order_relaxed);
        }
    }
    return distinct;
}

/* Floats get a copy of the loop that knows their type: they come in the largest soups. */
static burin_status weld_within_chunk(void *argument, chunk part) {
    weld_job *job = argument;
    burin_array input = job->input;
    job->chunk_totals[part.number] =
        input.type == BURIN_FLOAT32
            ? weld_run(job, (burin_array){input.data, input.count, input.stride, BURIN_FLOAT32},
                       part)
            : weld_run(job, input, part);
    return BURIN_OK;
}

static uint32_t entry_index(uint64_t entry) { return (uint32_t)entry - 1; }

static size_t entry_slot(const weld_job *job, uint64_t entry) {
    return (size_t)((entry >> 32) * job->table_size >> 32);
}

static void share_point(const weld_job *job, uint64_t mine) {
    for (size_t slot = entry_slot(job, mine);;) {
        uint64_t theirs = atomic_load(&job->table[slot]);
        if (theirs && (theirs >> 32 != mine >> 32 ||
                       !are_equal(&job->input, entry_index(mine), entry_index(theirs)))) {
            slot = slot + 1 < job->table_size ? slot + 1 : 0;
        } else if (theirs && theirs < mine) {
            job->earlier[entry_index(mine)] = entry_index(theirs);
            return;
        } else if (atomic_compare_exchange_strong(&job->table[slot], &theirs, mine)) {
            if (theirs)
                job->earlier[entry_index(theirs)] = entry_index(mine);
            return;
        }
    }
}

/* The points with no earlier copy so far. A branch on each would be a coin toss. */
static uint32_t list_originals(const weld_job *job, chunk part, uint32_t originals[GRAIN]) {
    uint32_t count = 0;
    for (uint32_t i = (uint32_t)part.begin; i < part.end; i++) {
        originals[count] = i;
        count += job->earlier[i] == i;
    }
    return count;
}

/* The cache misses of a batch overlap: first the table's, then those of the points in it. */
static void share_batch(const weld_job *job, const uint32_t *indices, size_t count) {
    uint64_t entries[LOOKAHEAD];
    for (size_t k = 0; k < count; k++) {
        entries[k] = (uint64_t)job->hashes[indices[k]] << 32 | (indices[k] + 1);
        __builtin_prefetch((const void *)&job->table[entry_slot(job, entries[k])], 1);
    }
    for (size_t k = 0; k < count; k++) {
        uint64_t theirs = atomic_load(&job->table[entry_slot(job, entries[k])]);
        if (theirs >> 32 == entries[k] >> 32 && theirs) {
            __builtin_prefetch(strided_element(&job->input, entry_index(theirs)));
            __builtin_prefetch(strided_element(&job->input, indices[k]));
        }
    }
    for (size_t k = 0; k < count; k++)
        share_point(job, entries[k]);
}

static burin_status weld_across_chunks(void *argument, chunk part) {
    const weld_job *job = argument;
    uint32_t originals[GRAIN];
    size_t count = list_originals(job, part, originals);
    for (size_t k = 0; k < count; k += LOOKAHEAD)
        share_batch(job, originals + k, count - k < LOOKAHEAD ? count - k : LOOKAHEAD);
    return BURIN_OK;
}

static burin_status clear_table(void *argument, chunk part) {
    const weld_job *job = argument;
    memset((void *)(job->table + part.begin), 0, (part.end - part.begin) * sizeof *job->table);
    return BURIN_OK;
}

static burin_status count_originals(void *argument, chunk part) {
    const weld_job *job = argument;
    uint32_t originals = 0;
    for (size_t i = part.begin; i < part.end; i++)
        originals += job->earlier[i] == i;
    job->chunk_totals[part.number] = originals;
    return BURIN_OK;
}

static burin_status number_originals(void *argument, chunk part) {
    const weld_job *job = argument;
    uint32_t originals[GRAIN], first = job->chunk_totals[part.number];
    uint32_t count = list_originals(job, part, originals);
    for (uint32_t k = 0; k < count; k++) {
        // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): no more are counted than were listed.
        job->welded->points[first + k] = strided_vec3(&job->input, originals[k]);
        job->welded->numbers[originals[k]] = first + k;
    }
    return BURIN_OK;
}

/* A copy may lead to an earlier chunk's, which in turn lost its place to one earlier still. */
static burin_status number_copies(void *argument, chunk part) {
    const weld_job *job = argument;
    const uint32_t *earlier = job->earlier;
    uint32_t *numbers = job->welded->numbers;
    for (size_t i = part.begin; i < part.end; i++) {
        uint32_t original = earlier[i];
        if (original == i)
            continue;
        while (original < part.begin && earlier[original] != original)
            original = earlier[original];
        numbers[i] = original == BURIN_NONE ? BURIN_NONE : numbers[original];
    }
    return BURIN_OK;
}

/* Replaces each total by the sum of those before it, and gives the sum of all. */
static uint32_t accumulate(uint32_t *totals, size_t count) {
    uint32_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t own = totals[i];
        totals[i] = sum;
        sum += own;
    }
    return sum;
}

static burin_status weld(burin_context *context, weld_job *job) {
    size_t count = job->input.count, chunks = chunk_count(count, GRAIN);
    TRY(ALLOCATE(context, job->earlier, count));
    TRY(ALLOCATE(context, job->welded->numbers, count));
    job->hashes = job->welded->numbers;
    TRY(ALLOCATE(context, job->chunk_totals, chunks));
    TRY(parallel_for(context, count, GRAIN, weld_within_chunk, job));
    if (chunks > 1) {
        job->table_size = (size_t)accumulate(job->chunk_totals, chunks) * 3 / 2 + 1;
        job->table = memory_alloc(context, job->table_size, sizeof(uint64_t));
        if (!job->table)
            return BURIN_ERROR_MEMORY;
        TRY(parallel_for(context, job->table_size, HUGE_PAGE_ENTRIES, clear_table, job));
        TRY(parallel_for(context, count, GRAIN, weld_across_chunks, job));
        memory_free((void *)job->table);
        job->table = NULL;
        TRY(parallel_for(context, count, GRAIN, count_originals, job));
    }
    job->welded->point_count = accumulate(job->chunk_totals, chunks);
    job->welded->all_finite = !job->any_not_finite;
    TRY(ALLOCATE(context, job->welded->points, job->welded->point_count));
    TRY(parallel_for(context, count, GRAIN, number_originals, job));
    return parallel_for(context, count, GRAIN, number_copies, job);
}

burin_status weld_points(burin_context *context, burin_array input, welding *welded) {
    *welded = (welding){0};
    weld_job job = {.input = strided(input, 3), .welded = welded};
    burin_status status = weld(context, &job);
    memory_free(job.earlier);
    memory_free(job.chunk_totals);
    memory_free((void *)job.table);
    return status;
}

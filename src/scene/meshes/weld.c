/* Most copies of a point lie close together in a file, so each chunk first welds its own in a table
 * that fits the cache, and only what is left meets in a shared one. The earliest copy always wins,
 * which makes the numbering the same on any number of threads. */
#include "scene/meshes/weld.h"

#include "base/array.h"
#include "base/context.h"
#include "base/parallel.h"

enum { GRAIN = 4096, LOOKAHEAD = 12, HUGE_PAGE_ENTRIES = 1 << 18 };

/* Until a point has its number, it holds this plus the index of its earliest known copy. */
static const uint32_t LINK = 0x80000000U;

/* The candidates of a chunk are its points with no earlier copy in it. */
typedef struct weld_chunk {
    const uint64_t *candidates; /* each as the table would hold it */
    uint32_t candidate_count;
    _Atomic uint32_t original_count; /* of those with no earlier copy anywhere */
    uint32_t first_number;
} weld_chunk;

typedef struct weld_job {
    burin_array input;
    welding *welded;
    _Atomic uint32_t *numbers;
    weld_chunk *chunks;
    uint64_t *candidates; /* chunk by chunk, in any order; most of its pages are never touched */
    atomic_size_t candidate_count;
    _Atomic uint64_t *table; /* a hash above an input index plus one; 0 when free */
    size_t table_size;
    atomic_bool any_not_finite;
} weld_job;

static inline bool is_link(uint32_t number) { return number >= LINK && number != BURIN_NONE; }

static inline uint32_t get(const _Atomic uint32_t *number) {
    return atomic_load_explicit(number, memory_order_relaxed);
}

static inline void set(_Atomic uint32_t *number, uint32_t value) {
    atomic_store_explicit(number, value, memory_order_relaxed);
}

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
                                                               chunk part, uint64_t *candidates) {
    uint16_t table[4 * GRAIN]; /* a place in the chunk plus one */
    size_t mask = COUNT_OF(table) - 1;
    while (mask / 8 > part.end - part.begin)
        mask /= 2;
    memset(table, 0, (mask + 1) * sizeof *table);
    _Atomic uint32_t *numbers = job->numbers;
    uint32_t count = 0;
    for (size_t i = part.begin; i < part.end; i++) {
        const uint32_t hash = hash_point(&input, i);
        size_t slot = hash & mask;
        while (table[slot] && !are_equal(&input, i, part.begin + table[slot] - 1))
            slot = (slot + 1) & mask;
        if (table[slot]) {
            set(&numbers[i], LINK + (uint32_t)(part.begin + table[slot] - 1));
        } else if (vec3_is_finite(strided_vec3(&input, i))) {
            table[slot] = (uint16_t)(i - part.begin + 1);
            set(&numbers[i], LINK + (uint32_t)i);
            candidates[count++] = (uint64_t)hash << 32 | (i + 1);
        } else {
            set(&numbers[i], BURIN_NONE);
            atomic_store_explicit(&job->any_not_finite, true, memory_order_relaxed);
        }
    }
    return count;
}

/* Floats get a copy of the loop that knows their type: they come in the largest soups. */
static burin_status weld_within_chunk(void *argument, chunk part) {
    weld_job *job = argument;
    const burin_array input = job->input,
                      floats = {input.data, input.count, input.stride, BURIN_FLOAT32};
    uint64_t found[GRAIN];
    const uint32_t count = input.type == BURIN_FLOAT32 ? weld_run(job, floats, part, found)
                                                       : weld_run(job, input, part, found);
    uint64_t *room = job->candidates + atomic_fetch_add(&job->candidate_count, count);
    job->chunks[part.number] =
        (weld_chunk){memcpy(room, found, count * sizeof *found), count, count, 0};
    return BURIN_OK;
}

static uint32_t entry_index(uint64_t entry) { return (uint32_t)entry - 1; }

static size_t entry_slot(const weld_job *job, uint64_t entry) {
    return (size_t)((entry >> 32) * job->table_size >> 32);
}

/* False if an earlier copy is there. */
static bool share_point(const weld_job *job, uint64_t mine) {
    for (size_t slot = entry_slot(job, mine);;) {
        uint64_t theirs = atomic_load(&job->table[slot]);
        if (theirs && (theirs >> 32 != mine >> 32 ||
                       !are_equal(&job->input, entry_index(mine), entry_index(theirs)))) {
            slot = slot + 1 < job->table_size ? slot + 1 : 0;
        } else if (theirs && theirs < mine) {
            set(&job->numbers[entry_index(mine)], LINK + entry_index(theirs));
            return false;
        } else if (atomic_compare_exchange_strong(&job->table[slot], &theirs, mine)) {
            if (theirs) {
                set(&job->numbers[entry_index(theirs)], LINK + entry_index(mine));
                job->chunks[entry_index(theirs) / GRAIN].original_count--;
            }
            return true;
        }
    }
}

/* Unless it is inlined, GCC drops a function that does nothing but fetch. */
__attribute__((always_inline)) static inline void fetch_copies(const weld_job *job, uint64_t mine) {
    const uint64_t theirs = atomic_load(&job->table[entry_slot(job, mine)]);
    const uint64_t likely = theirs >> 32 == mine >> 32 && theirs ? theirs : mine;
    __builtin_prefetch(strided_element(&job->input, entry_index(likely)));
    __builtin_prefetch(strided_element(&job->input, entry_index(mine)));
}

/* Cache misses overlap with the work: first the table's, then those of the points in it. */
static burin_status weld_across_chunks(void *argument, chunk part) {
    const weld_job *job = argument;
    weld_chunk *own = &job->chunks[part.number];
    const uint64_t *candidates = own->candidates;
    uint32_t copies = 0;
    for (size_t k = 0, count = own->candidate_count; k < count; k++) {
        if (k + 2 * LOOKAHEAD < count)
            __builtin_prefetch(
                (const void *)&job->table[entry_slot(job, candidates[k + 2 * LOOKAHEAD])], 1);
        if (k + LOOKAHEAD < count)
            fetch_copies(job, candidates[k + LOOKAHEAD]);
        copies += !share_point(job, candidates[k]);
    }
    own->original_count -= copies;
    return BURIN_OK;
}

static burin_status clear_table(void *argument, chunk part) {
    const weld_job *job = argument;
    memset((void *)(job->table + part.begin), 0, (part.end - part.begin) * sizeof *job->table);
    return BURIN_OK;
}

static burin_status number_originals(void *argument, chunk part) {
    const weld_job *job = argument;
    const weld_chunk *own = &job->chunks[part.number];
    uint32_t originals[GRAIN], count = 0;
    for (size_t k = 0; k < own->candidate_count; k++) { /* a branch would be a coin toss */
        const uint32_t index = originals[count] = entry_index(own->candidates[k]);
        count += get(&job->numbers[index]) == LINK + index;
    }
    for (uint32_t k = 0; k < count; k++) {
        // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): no more are counted than were listed.
        job->welded->points[own->first_number + k] = strided_vec3(&job->input, originals[k]);
        set(&job->numbers[originals[k]], own->first_number + k);
    }
    return BURIN_OK;
}

/* A copy may lead to an earlier chunk's, which in turn lost its place to one earlier still. */
static burin_status number_copies(void *argument, chunk part) {
    _Atomic uint32_t *numbers = ((const weld_job *)argument)->numbers;
    for (size_t i = part.begin; i < part.end; i++) {
        uint32_t number = get(&numbers[i]);
        do
            number = get(&numbers[is_link(number) ? number - LINK : i]);
        while (is_link(number));
        set(&numbers[i], number);
    }
    return BURIN_OK;
}

static burin_status share_candidates(burin_context *context, weld_job *job) {
    job->table_size = job->candidate_count * 3 / 2 + 1;
    job->table = memory_alloc(context, job->table_size, sizeof(uint64_t));
    if (!job->table)
        return BURIN_ERROR_MEMORY;
    burin_status status =
        parallel_for(context, job->table_size, HUGE_PAGE_ENTRIES, clear_table, job);
    if (status == BURIN_OK)
        status = parallel_for(context, job->input.count, GRAIN, weld_across_chunks, job);
    memory_free((void *)job->table);
    return status;
}

static burin_status weld(burin_context *context, weld_job *job) {
    const size_t count = job->input.count, chunks = chunk_count(count, GRAIN);
    welding *welded = job->welded;
    TRY(ALLOCATE(context, welded->numbers, count));
    job->numbers = (_Atomic uint32_t *)welded->numbers;
    TRY(ALLOCATE(context, job->candidates, count));
    TRY(ALLOCATE(context, job->chunks, chunks));
    TRY(parallel_for(context, count, GRAIN, weld_within_chunk, job));
    if (chunks > 1)
        TRY(share_candidates(context, job));
    for (size_t i = 0; i < chunks; i++) {
        job->chunks[i].first_number = welded->point_count;
        welded->point_count += job->chunks[i].original_count;
    }
    welded->all_finite = !job->any_not_finite;
    TRY(ALLOCATE(context, welded->points, welded->point_count));
    TRY(parallel_for(context, count, GRAIN, number_originals, job));
    return parallel_for(context, count, GRAIN, number_copies, job);
}

burin_status weld_points(burin_context *context, burin_array input, welding *welded) {
    *welded = (welding){0};
    weld_job job = {.input = strided(input, 3), .welded = welded};
    burin_status status = weld(context, &job);
    memory_free(job.candidates);
    memory_free(job.chunks);
    return status;
}

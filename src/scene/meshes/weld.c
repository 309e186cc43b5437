/* Most copies of a point lie close together in a file, so each chunk first welds its own. What is
 * left, its candidates, it deals into buckets by their hashes, and each bucket is welded in turn.
 * So all tables fit the cache. The earliest copy always wins, on any number of threads. */
#include "scene/meshes/weld.h"

#include "base/context.h"
#include "base/radix_sort.h"
#include "base/stats.h"
#include "scene/meshes/equal_points.h"
#include "scene/meshes/strided.h"

enum { LEAST_GRAIN = 4095, MOST_GRAIN = UINT16_MAX, USUAL_CHUNKS = 1024 };
enum {
    POINTS_PER_BUCKET = 64,
    MOST_BUCKETS = MOST_GRAIN / POINTS_PER_BUCKET + 1,
    CHUNKS_AHEAD = 4
};

/* Until a candidate has its number, it holds this plus its earliest copy's index. */
static const uint32_t LINK = 0x80000000U;

typedef struct weld_chunk {
    uint32_t first, count; /* of its candidates */
    uint32_t first_number;
} weld_chunk;

typedef struct scratch {
    ARRAY(char) points;
    index_array table, firsts, indices;
} scratch;

typedef struct weld_job {
    burin_context *context;
    point_source input;
    size_t size; /* of a point */
    size_t grain, chunk_count, bucket_count;
    welding *welded; /* its numbers are at first places among a chunk's candidates */
    weld_chunk *chunks;
    uint32_t *bucket_ends; /* by bucket, then by chunk */
    scratch *scratches;    /* by worker */
    /* By candidate: chunk by chunk, in any order. Most of their pages are never touched. */
    char *points;
    uint32_t *numbers;
    uint16_t *places; /* in the chunk, of its first candidate to appear, and so on */
    _Atomic uint32_t candidate_count;
    atomic_bool any_not_finite;
} weld_job;

static burin_status reserve(const weld_job *job, scratch *own, size_t count) {
    TRY(ARRAY_RESERVE(job->context, &own->points, count * job->size));
    TRY(ARRAY_RESERVE(job->context, &own->firsts, count));
    return ARRAY_RESERVE(job->context, &own->indices, count);
}

/* Adding zero turns -0 into 0, so that equal points have equal bits. False if any is not finite. */
static bool normalise(void *coordinates, size_t count, bool is_double) {
    int not_finite = 0;
    if (is_double)
        for (double *value = coordinates, *end = value + count; value < end; value++)
            not_finite |= !isfinite(*value += 0.0);
    else
        for (float *value = coordinates, *end = value + count; value < end; value++)
            not_finite |= (*value += 0.0F) * 0 != 0; /* unlike isfinite, this makes vector code */
    return !not_finite;
}

/* `indices` lists the candidates among `points`. Each one's place goes into `places`, by index. */
__attribute__((always_inline)) static inline void deal_candidates(const weld_job *job,
                                                                  size_t number, const scratch *own,
                                                                  size_t size, uint32_t *places) {
    const weld_chunk dealt = job->chunks[number];
    const uint32_t *indices = own->indices.items;
    const char *points = own->points.items;
    const size_t buckets = job->bucket_count;
    uint16_t *in_order = job->places + dealt.first;
    char *kept = job->points + dealt.first * size;
    uint32_t ends[MOST_BUCKETS];
    memset(ends, 0, buckets * sizeof *ends);
    for (size_t k = 0; k < dealt.count; k++) {
        const uint64_t hash = hash_point(points + indices[k] * size, size);
        ends[in_order[k] = (uint16_t)((hash & UINT32_MAX) * buckets >> 32)]++;
    }
    places_from_counts(ends, 1, buckets);
    for (size_t k = 0; k < dealt.count; k++) {
        const uint32_t place = places[indices[k]] = ends[in_order[k]]++;
        in_order[k] = (uint16_t)place;
        memcpy(kept + place * size, points + indices[k] * size, size);
    }
    for (size_t bucket = 0; bucket < buckets; bucket++)
        job->bucket_ends[bucket * job->chunk_count + number] = dealt.first + ends[bucket];
}

static burin_status weld_within_chunk(void *argument, chunk part) {
    weld_job *job = argument;
    scratch *own = &job->scratches[part.worker];
    const uint32_t count = (uint32_t)(part.end - part.begin);
    TRY(reserve(job, own, count));
    uint32_t *firsts = own->firsts.items, *indices = own->indices.items, found = 0;
    job->input.load(job->input.source, part, own->points.items);
    if (!normalise(own->points.items, 3 * (size_t)count, job->input.is_double))
        job->any_not_finite = true;
    TRY(find_first_copies(job->context, own->points.items, count, job->size, &own->table, firsts));
    for (uint32_t i = 0; i < count; i++) {
        indices[found] = i;
        found += firsts[i] == i;
    }
    job->chunks[part.number] =
        (weld_chunk){atomic_fetch_add(&job->candidate_count, found), found, 0};
    uint32_t *places = own->table.items, *numbers = job->welded->numbers + part.begin;
    if (job->input.is_double)
        deal_candidates(job, part.number, own, DOUBLE_POINT, places);
    else
        deal_candidates(job, part.number, own, FLOAT_POINT, places);
    for (size_t i = 0; i < count; i++)
        numbers[i] = places[firsts[i]];
    return BURIN_OK;
}

static uint32_t bucket_begin(const weld_job *job, size_t bucket, size_t number) {
    return bucket ? job->bucket_ends[(bucket - 1) * job->chunk_count + number]
                  : job->chunks[number].first;
}

static burin_status weld_bucket(const weld_job *job, size_t bucket, scratch *own) {
    const uint32_t *ends = job->bucket_ends + bucket * job->chunk_count;
    uint32_t count = 0;
    for (size_t number = 0; number < job->chunk_count; number++)
        count += ends[number] - bucket_begin(job, bucket, number);
    TRY(reserve(job, own, count));
    uint32_t *indices = own->indices.items, *firsts = own->firsts.items;
    for (size_t number = 0, k = 0; number < job->chunk_count; number++) {
        const uint32_t begin = bucket_begin(job, bucket, number), end = ends[number];
        if (number + CHUNKS_AHEAD < job->chunk_count) {
            __builtin_prefetch(job->points + ends[number + CHUNKS_AHEAD] * job->size);
            __builtin_prefetch(job->points +
                               bucket_begin(job, bucket, number + CHUNKS_AHEAD) * job->size);
        }
        memcpy(own->points.items + k * job->size, job->points + begin * job->size,
               (end - begin) * job->size);
        for (uint32_t index = begin; index < end; index++)
            indices[k++] = index;
    }
    TRY(find_first_copies(job->context, own->points.items, count, job->size, &own->table, firsts));
    for (size_t k = 0; k < count; k++)
        job->numbers[indices[k]] = LINK + indices[firsts[k]];
    return BURIN_OK;
}

static burin_status weld_buckets(void *argument, chunk part) {
    const weld_job *job = argument;
    for (size_t bucket = part.begin; bucket < part.end; bucket++)
        TRY(weld_bucket(job, bucket, &job->scratches[part.worker]));
    return BURIN_OK;
}

static inline vec3 candidate_point(const weld_job *job, uint32_t index) {
    const burin_array all = {job->points, 0, job->size,
                             job->input.is_double ? BURIN_FLOAT64 : BURIN_FLOAT32};
    return strided_vec3(&all, index);
}

/* The count waits in `first_number`. */
static burin_status count_originals(void *argument, chunk part) {
    const weld_job *job = argument;
    weld_chunk *own = &job->chunks[part.number];
    const uint32_t end = own->first + own->count;
    for (uint32_t index = own->first; job->any_not_finite && index < end; index++)
        if (!vec3_is_finite(candidate_point(job, index)))
            job->numbers[index] = BURIN_NONE;
    uint32_t count = 0;
    for (uint32_t index = own->first; index < end; index++)
        count += job->numbers[index] == LINK + index;
    own->first_number = count;
    return BURIN_OK;
}

static burin_status number_originals(void *argument, chunk part) {
    const weld_job *job = argument;
    const weld_chunk own = job->chunks[part.number];
    TRY(reserve(job, &job->scratches[part.worker], own.count));
    uint32_t *originals = job->scratches[part.worker].indices.items, count = 0;
    for (size_t k = 0; k < own.count; k++) { /* a branch would be a coin toss */
        const uint32_t index = originals[count] = own.first + job->places[own.first + k];
        count += job->numbers[index] == LINK + index;
        __builtin_prefetch(job->points + (own.first + k) * job->size);
    }
    for (uint32_t k = 0; k < count; k++) {
        job->welded->points[own.first_number + k] = candidate_point(job, originals[k]);
        job->numbers[originals[k]] = own.first_number + k;
    }
    return BURIN_OK;
}

static burin_status number_copies(void *argument, chunk part) {
    const weld_job *job = argument;
    const weld_chunk own = job->chunks[part.number];
    TRY(reserve(job, &job->scratches[part.worker], own.count));
    uint32_t *by_place = job->scratches[part.worker].indices.items, *numbers = job->welded->numbers;
    const uint32_t *given = job->numbers + own.first;
    for (uint32_t k = 0; k < own.count; k++) /* this becomes vector code, with no coin toss */
        by_place[k] = given[k] >= LINK && given[k] != BURIN_NONE ? given[k] - LINK : own.first + k;
    for (uint32_t k = 0; k < own.count; k++)
        by_place[k] = job->numbers[by_place[k]];
    for (size_t i = part.begin; i < part.end; i++)
        numbers[i] = by_place[numbers[i]];
    return BURIN_OK;
}

static burin_status allocate(burin_context *context, weld_job *job) {
    const size_t count = job->input.count;
    TRY(ALLOCATE(context, job->welded->numbers, count));
    TRY(ALLOCATE_ZEROED(context, job->scratches, worker_count(context)));
    TRY(ALLOCATE(context, job->chunks, job->chunk_count));
    TRY(ALLOCATE(context, job->bucket_ends, job->bucket_count * job->chunk_count));
    TRY(ALLOCATE(context, job->numbers, count));
    TRY(ALLOCATE(context, job->places, count));
    job->points = memory_alloc(context, count, job->size);
    return job->points ? BURIN_OK : BURIN_ERROR_MEMORY;
}

static burin_status weld(burin_context *context, weld_job *job) {
    const size_t count = job->input.count;
    if (count > INT32_MAX)
        return FAIL(context, BURIN_ERROR_LIMIT, "a mesh cannot have over %d points", INT32_MAX);
    TRY(allocate(context, job));
    TRY(parallel_for(context, count, job->grain, weld_within_chunk, job));
    TRY(parallel_for(context, job->bucket_count, 2, weld_buckets, job));
    TRY(parallel_for(context, count, job->grain, count_originals, job));
    welding *welded = job->welded;
    for (size_t i = 0; i < job->chunk_count; i++) {
        const uint32_t originals = job->chunks[i].first_number;
        job->chunks[i].first_number = welded->point_count;
        welded->point_count += originals;
    }
    welded->all_finite = !job->any_not_finite;
    TRY(ALLOCATE(context, welded->points, welded->point_count));
    TRY(parallel_for(context, count, job->grain, number_originals, job));
    return parallel_for(context, count, job->grain, number_copies, job);
}

static void free_job(const weld_job *job) {
    for (size_t i = 0; job->scratches && i < worker_count(job->context); i++) {
        ARRAY_FREE(&job->scratches[i].points);
        ARRAY_FREE(&job->scratches[i].table);
        ARRAY_FREE(&job->scratches[i].firsts);
        ARRAY_FREE(&job->scratches[i].indices);
    }
    void *blocks[] = {job->scratches, job->chunks, job->bucket_ends,
                      job->numbers,   job->places, job->points};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        memory_free(blocks[i]);
}

burin_status weld_points(burin_context *context, point_source input, welding *welded) {
    *welded = (welding){0};
    const size_t share = input.count / USUAL_CHUNKS / 3 * 3;
    const size_t grain = share < LEAST_GRAIN  ? LEAST_GRAIN
                         : share < MOST_GRAIN ? share
                                              : MOST_GRAIN;
    const size_t chunks = chunk_count(input.count, grain), most_buckets = grain / POINTS_PER_BUCKET;
    weld_job job = {context,         input,  input.is_double ? DOUBLE_POINT : FLOAT_POINT,
                    grain,           chunks, chunks < most_buckets ? chunks : most_buckets,
                    .welded = welded};
    stage timer = stage_begin(context, "weld");
    burin_status status = weld(context, &job);
    free_job(&job);
    return stage_end(context, &timer, status);
}

static void load_array(void *source, chunk run, void *coordinates) {
    const burin_array input = *(const burin_array *)source;
    for (size_t i = run.begin, at = 0; i < run.end; i++)
        for (size_t axis = 0; axis < 3; axis++, at++)
            if (input.type == BURIN_FLOAT64)
                ((double *)coordinates)[at] = strided_value(&input, i, axis);
            else
                ((float *)coordinates)[at] = (float)strided_value(&input, i, axis);
}

burin_status weld_array(burin_context *context, burin_array input, welding *welded) {
    input = strided(input, 3);
    return weld_points(context,
                       (point_source){input.count, input.type == BURIN_FLOAT64, load_array, &input},
                       welded);
}

void welding_free(welding *welded) {
    memory_free(welded->points);
    memory_free(welded->numbers);
    *welded = (welding){0};
}

/* A long array is dealt into buckets by its highest digit, until each fits the cache. A bucket is
 * then sorted from its lowest digit up. */
#include "base/radix_sort.h"

#include "base/context.h"
#include "base/memory.h"
#include "base/parallel.h"

enum { NARROW_BITS = 8, INSERTION_LIMIT = 48 };
enum { TOP_BITS = 11, FEWEST_TO_DEAL = 1 << 14, MOST_IN_CACHE = 1 << 16, FETCH_AHEAD = 64 };

typedef struct sort_job {
    keyed *from, *to;
    size_t count;
    unsigned bits;    /* keys differ in no more than these lowest */
    bool moves;       /* the result belongs in `to`; otherwise that is just to work in */
    uint32_t *places; /* by chunk, then by top digit */
    const uint32_t *ends;
} sort_job;

bool places_from_counts(uint32_t *rows, size_t chunks, size_t buckets) {
    uint32_t place = 0;
    size_t used = 0;
    for (size_t bucket = 0; bucket < buckets; bucket++) {
        const uint32_t first = place;
        for (size_t c = 0; c < chunks; c++) {
            const uint32_t here = rows[c * buckets + bucket];
            rows[c * buckets + bucket] = place;
            place += here;
        }
        used += place > first;
    }
    return used > 1;
}

static void insertion_sort(keyed *items, size_t count) {
    for (size_t i = 1; i < count; i++) {
        keyed moving = items[i];
        size_t place = i;
        for (; place > 0 && items[place - 1].key > moving.key; place--)
            items[place] = items[place - 1];
        items[place] = moving;
    }
}

static inline void scatter(const keyed *from, keyed *to, size_t count, uint32_t *places,
                           unsigned shift, uint32_t mask) {
    for (size_t i = 0; i < count; i++) {
        const keyed item = from[i];
        keyed *place = &to[places[item.key >> shift & mask]++];
        *place = item;
        /* There are more runs than the processor can follow by itself. */
        // NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie past the array.
        __builtin_prefetch((const void *)((uintptr_t)place + FETCH_AHEAD), 1);
    }
}

/* Wide digits save a pass, but have more counts than a short array has items. The counts of two
 * digits are taken at once, so that no one counter holds the loop up. */
static void sort_in_cache(sort_job job) {
    const unsigned bits =
        job.count >> TOP_BITS && job.bits <= 2 * TOP_BITS ? TOP_BITS : NARROW_BITS;
    const uint32_t mask = (1U << bits) - 1;
    if (job.count <= INSERTION_LIMIT)
        insertion_sort(job.from, job.count);
    for (unsigned shift = 0; job.count > INSERTION_LIMIT && shift < job.bits; shift += 2 * bits) {
        uint32_t places[2 << TOP_BITS];
        memset(places, 0, 2 * sizeof *places << bits);
        for (size_t i = 0; i < job.count; i++) {
            const uint32_t digits = job.from[i].key >> shift;
            places[digits & mask]++;
            places[mask + 1 + (digits >> bits & mask)]++;
        }
        for (unsigned digit = 0; digit < 2; digit++) {
            if (!places_from_counts(places + (digit << bits), 1, mask + 1))
                continue;
            scatter(job.from, job.to, job.count, places + (digit << bits), shift + digit * bits,
                    mask);
            job = (sort_job){job.to, job.from, job.count, job.bits, .moves = !job.moves};
        }
    }
    if (job.moves)
        memcpy(job.to, job.from, job.count * sizeof *job.to);
}

static inline uint32_t top_digit(const sort_job *job, keyed item) {
    return item.key >> (job->bits - TOP_BITS) & ((1 << TOP_BITS) - 1);
}

static burin_status count_digits(void *argument, chunk part) {
    const sort_job job = *(const sort_job *)argument;
    uint32_t *counts = job.places + (part.number << TOP_BITS);
    memset(counts, 0, sizeof *counts << TOP_BITS);
    for (size_t i = part.begin; i < part.end; i++)
        counts[top_digit(&job, job.from[i])]++;
    return BURIN_OK;
}

static burin_status deal(void *argument, chunk part) {
    const sort_job job = *(const sort_job *)argument;
    scatter(job.from + part.begin, job.to, part.end - part.begin,
            job.places + (part.number << TOP_BITS), job.bits - TOP_BITS, (1 << TOP_BITS) - 1);
    return BURIN_OK;
}

static sort_job bucket_job(const sort_job *job, size_t digit) {
    const size_t begin = digit ? job->ends[digit - 1] : 0;
    return (sort_job){job->to + begin, job->from + begin, job->ends[digit] - begin,
                      job->bits - TOP_BITS, .moves = !job->moves};
}

static bool needs_dealing(sort_job bucket) {
    return bucket.count > MOST_IN_CACHE && bucket.bits >= TOP_BITS;
}

static burin_status sort_small_buckets(void *job, chunk part) {
    for (size_t digit = part.begin; digit < part.end; digit++)
        if (!needs_dealing(bucket_job(job, digit)))
            sort_in_cache(bucket_job(job, digit));
    return BURIN_OK;
}

static size_t dealing_grain(const burin_context *context, size_t count) {
    const size_t share = chunk_count(count, 4 * worker_count(context)), least = FEWEST_TO_DEAL / 2;
    return share > least ? share : least;
}

/* The buckets' own tables follow this one in `places`. */
static burin_status sort_by_dealing(burin_context *context, sort_job job, uint32_t *places) {
    const size_t grain = dealing_grain(context, job.count), chunks = chunk_count(job.count, grain);
    job.places = places;
    job.ends = places + ((chunks - 1) << TOP_BITS);
    TRY(parallel_for(context, job.count, grain, count_digits, &job));
    places_from_counts(places, chunks, 1 << TOP_BITS);
    TRY(parallel_for(context, job.count, grain, deal, &job));
    TRY(parallel_for(context, 1 << TOP_BITS, 8, sort_small_buckets, &job));
    for (size_t digit = 0; digit < 1 << TOP_BITS; digit++)
        if (needs_dealing(bucket_job(&job, digit)))
            TRY(sort_by_dealing(context, bucket_job(&job, digit), places + (chunks << TOP_BITS)));
    return BURIN_OK;
}

void radix_sort_serial(keyed *items, keyed *spare, size_t count) {
    sort_in_cache((sort_job){items, spare, count, 32, .moves = false});
}

burin_status radix_sort(burin_context *context, keyed *items, size_t count) {
    if (count <= INSERTION_LIMIT) {
        insertion_sort(items, count);
        return BURIN_OK;
    }
    sort_job job = {.from = items, .count = count, .bits = 32};
    TRY(ALLOCATE(context, job.to, count));
    burin_status status = BURIN_OK;
    uint32_t *places = NULL;
    if (count < FEWEST_TO_DEAL) {
        sort_in_cache(job);
    } else {
        status = ALLOCATE(context, places, 32 / TOP_BITS * 4 * worker_count(context) << TOP_BITS);
        if (status == BURIN_OK)
            status = sort_by_dealing(context, job, places);
    }
    memory_free(job.to);
    memory_free(places);
    return status;
}

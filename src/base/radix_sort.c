/* Least significant digit first. Each chunk counts its own digits, so chunks scatter at once. */
#include "base/radix_sort.h"

#include "base/context.h"
#include "base/memory.h"
#include "base/parallel.h"

enum {
    DIGIT_BITS = 8,
    DIGITS = 1 << DIGIT_BITS,
    GRAIN = 1 << 16,
    INSERTION_LIMIT = 48,
    FETCH_AHEAD = 64
};

typedef struct sort_pass {
    keyed *from, *to;
    size_t (*places)[DIGITS]; /* for each chunk */
    unsigned shift;
} sort_pass;

static burin_status count_digits(void *job, chunk part) {
    const sort_pass pass = *(const sort_pass *)job;
    size_t *counts = memset(pass.places[part.number], 0, sizeof *pass.places);
    for (size_t i = part.begin; i < part.end; i++)
        counts[pass.from[i].key >> pass.shift & (DIGITS - 1)]++;
    return BURIN_OK;
}

/* Turns counts into places. False if all keys have one digit, so that nothing need move. */
static bool assign_places(const sort_pass *pass, size_t chunks, size_t count) {
    size_t place = 0;
    for (size_t digit = 0; digit < DIGITS; digit++) {
        size_t first = place;
        for (size_t c = 0; c < chunks; c++) {
            size_t here = pass->places[c][digit];
            pass->places[c][digit] = place;
            place += here;
        }
        if (place - first == count)
            return false;
    }
    return true;
}

static burin_status scatter(void *job, chunk part) {
    const sort_pass pass = *(const sort_pass *)job;
    size_t *places = pass.places[part.number];
    for (size_t i = part.begin; i < part.end; i++) {
        keyed *to = &pass.to[places[pass.from[i].key >> pass.shift & (DIGITS - 1)]++];
        *to = pass.from[i];
        /* There are more runs than the processor can follow by itself. */
        // NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie past the array.
        __builtin_prefetch((const void *)((uintptr_t)to + FETCH_AHEAD), 1);
    }
    return BURIN_OK;
}

static burin_status run(burin_context *context, size_t count, chunk_task *task, sort_pass *pass) {
    return context ? parallel_for(context, count, GRAIN, task, pass)
                   : task(pass, (chunk){.end = count});
}

/* With no context, everything is one chunk. */
static burin_status sort(burin_context *context, sort_pass pass, size_t count) {
    keyed *items = pass.from;
    for (pass.shift = 0; pass.shift < 32; pass.shift += DIGIT_BITS) {
        TRY(run(context, count, count_digits, &pass));
        if (!assign_places(&pass, context ? chunk_count(count, GRAIN) : 1, count))
            continue;
        TRY(run(context, count, scatter, &pass));
        pass = (sort_pass){pass.to, pass.from, pass.places, pass.shift};
    }
    if (pass.from != items)
        memcpy(items, pass.from, count * sizeof *items);
    return BURIN_OK;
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

void radix_sort_serial(keyed *items, keyed *spare, size_t count) {
    size_t places[1][DIGITS];
    if (count <= INSERTION_LIMIT)
        insertion_sort(items, count);
    else
        (void)sort(NULL, (sort_pass){items, spare, places, 0}, count);
}

burin_status radix_sort(burin_context *context, keyed *items, size_t count) {
    if (count <= INSERTION_LIMIT) {
        insertion_sort(items, count);
        return BURIN_OK;
    }
    sort_pass pass = {.from = items};
    burin_status status = ALLOCATE(context, pass.to, count);
    if (status == BURIN_OK)
        status = ALLOCATE(context, pass.places, chunk_count(count, GRAIN));
    if (status == BURIN_OK)
        status = sort(context, pass, count);
    memory_free(pass.to);
    memory_free(pass.places);
    return status;
}

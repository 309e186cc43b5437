#include "scene/parts/kinds.h"

#include "base/context.h"
#include "base/radix_sort.h"
#include "base/sets.h"

#include <stdio.h>
#include <string.h>

/* Of a part's size: how far the traits of equal shapes may differ, beside the file's rounding. */
static const double SAME_SHAPE = 2e-4, MOST_ROUNDING = 0.01;
/* The same, times the number of triangles, and the most that it comes to. */
static const double FACETING = 0.3, MOST_FLAT_FACETING = 0.002;
static const double ROUNDED_FACETING = 1.5, MOST_FACETING = 0.03;

/* Bounds the work where very many shapes have one area. */
enum { MOST_KINDS_TRIED = 256, MOST_NAMES = 3 };

typedef struct sorter {
    burin_context *context;
    const burin_scene *scene;
    part_list *all;
    keyed *by_area;
    uint32_t *sets;
    struct name_list *names; /* by kind */
    index_array examples;    /* a part of each kind so far, by rising area */
} sorter;

static const burin_object *object_of(const sorter *job, const scene_part *one) {
    return &job->scene->instances.items[one->first_object].object;
}

static double tolerance_of(const sorter *job, const scene_part *one) {
    const burin_mesh *mesh = object_of(job, one)->mesh;
    double farthest =
        vec3_largest(vec3_max(vec3_abs(mesh->bounds.low), vec3_abs(mesh->bounds.high)));
    double rounding = greater(mesh->precision, mesh->narrowed ? 1e-7 * farthest : 0);
    return one->size *
           (SAME_SHAPE + lesser(4 * rounding / box_diagonal(mesh->bounds), MOST_ROUNDING));
}

/* Copies of a curved shape may have been cut into facets one by one, each in its own way. */
static double faceting_tolerance(const sorter *job, const scene_part *a, const scene_part *b) {
    double first = object_of(job, a)->mesh->triangle_count;
    double second = object_of(job, b)->mesh->triangle_count;
    if (a->is_rounded && b->is_rounded)
        return a->size * lesser(ROUNDED_FACETING / lesser(first, second), MOST_FACETING);
    return first == second ? 0
                           : a->size * lesser(FACETING / lesser(first, second), MOST_FLAT_FACETING);
}

static bool is_one_of(char letter, const char *letters) {
    return letter && strchr(letters, letter);
}

/* Without the number that tells copies apart, as in "bolt.001", "bolt (2)" or "bolt:3". */
static size_t stem_length(const char *name) {
    size_t whole = strlen(name), end = whole - (whole > 0 && is_one_of(name[whole - 1], ")>"));
    size_t digits_end = end;
    while (end > 0 && is_one_of(name[end - 1], "0123456789"))
        end--;
    if (end == digits_end)
        return whole;
    while (end > 0 && is_one_of(name[end - 1], " _-.:#(<"))
        end--;
    return end;
}

static bool share_a_stem(const char *a, const char *b) {
    return stem_length(a) == stem_length(b) && strncmp(a, b, stem_length(a)) == 0;
}

/* A CAD file tells its products apart by name, though they may be of one shape. */
static bool are_of_one_kind(const sorter *job, const scene_part *a, const scene_part *b) {
    const burin_object *first = object_of(job, a), *second = object_of(job, b);
    double tolerance =
        greater(tolerance_of(job, a), tolerance_of(job, b)) + faceting_tolerance(job, a, b);
    for (int trait = 0; trait < SHAPE_TRAIT_COUNT; trait++)
        if (!(fabs(a->traits[trait] - b->traits[trait]) <= tolerance))
            return false;
    return first->mesh == second->mesh || !first->mesh->given_surfaces ||
           share_a_stem(first->name, second->name);
}

static burin_status join_to_kind(sorter *job, uint32_t number) {
    const scene_part *parts = job->all->parts.items, *one = &parts[number];
    double least_area = one->traits[SHAPE_AREA] - (MOST_FACETING + MOST_ROUNDING) * one->size;
    for (size_t back = 1; back <= job->examples.count && back <= MOST_KINDS_TRIED; back++) {
        uint32_t example = job->examples.items[job->examples.count - back];
        if (parts[example].traits[SHAPE_AREA] < least_area)
            break;
        if (are_of_one_kind(job, one, &parts[example])) {
            sets_unite(job->sets, number, example);
            return BURIN_OK;
        }
    }
    return ARRAY_PUSH(job->context, &job->examples, number);
}

/* The names that a kind's parts have, of which those that differ just in their numbers are one. */
typedef struct name_list {
    const char *names[MOST_NAMES];
    size_t lengths[MOST_NAMES], count;
    bool has_more;
} name_list;

static void add_name(name_list *list, const char *name) {
    size_t i = 0;
    while (i < list->count && strcmp(list->names[i], name) != 0 &&
           !(stem_length(name) > 0 && share_a_stem(list->names[i], name)))
        i++;
    if (i == MOST_NAMES) {
        list->has_more = true;
    } else if (i == list->count) {
        list->names[i] = name;
        list->lengths[list->count++] = strlen(name);
    } else if (strcmp(list->names[i], name) != 0) {
        list->lengths[i] = stem_length(name);
    }
}

static char *join_names(burin_context *context, const name_list *list) {
    static const char separator[] = ", ", more[] = ", ...";
    size_t size = sizeof more;
    for (size_t i = 0; i < list->count; i++)
        size += list->lengths[i] + sizeof separator;
    char *joined = memory_zeroed(context, size, 1);
    for (size_t i = 0, used = 0; joined && i < list->count; i++)
        used += (size_t)snprintf(joined + used, size - used, "%s%.*s%s", i > 0 ? separator : "",
                                 (int)list->lengths[i], list->names[i],
                                 list->has_more && i + 1 == list->count ? more : "");
    return joined;
}

static burin_status list_kinds(sorter *job) {
    part_list *all = job->all;
    uint32_t count = sets_number(job->sets, all->parts.count);
    TRY(ARRAY_RESERVE(job->context, &all->kinds, count));
    TRY(ALLOCATE_ZEROED(job->context, job->names, count));
    for (uint32_t i = 0; i < all->parts.count; i++) {
        scene_part *one = &all->parts.items[i];
        one->kind = job->sets[i];
        if (one->kind == all->kinds.count)
            all->kinds.items[all->kinds.count++] = (part_kind){.first_part = i};
        all->kinds.items[one->kind].count++;
        if (*object_of(job, one)->name)
            add_name(&job->names[one->kind], object_of(job, one)->name);
    }
    for (uint32_t kind = 0; kind < count; kind++) {
        all->kinds.items[kind].name = join_names(job->context, &job->names[kind]);
        if (!all->kinds.items[kind].name)
            return BURIN_ERROR_MEMORY;
    }
    return BURIN_OK;
}

static burin_status sort_into_kinds(sorter *job) {
    size_t count = job->all->parts.count;
    TRY(ALLOCATE(job->context, job->by_area, count));
    TRY(ALLOCATE(job->context, job->sets, count));
    sets_init(job->sets, count);
    for (uint32_t i = 0; i < count; i++)
        job->by_area[i] = (keyed){float_key((float)job->all->parts.items[i].traits[SHAPE_AREA]), i};
    TRY(radix_sort(job->context, job->by_area, count));
    for (size_t i = 0; i < count; i++)
        TRY(join_to_kind(job, job->by_area[i].value));
    return list_kinds(job);
}

burin_status parts_sort_into_kinds(burin_context *context, const burin_scene *scene,
                                   part_list *all) {
    sorter job = {.context = context, .scene = scene, .all = all};
    burin_status status = sort_into_kinds(&job);
    memory_free(job.by_area);
    memory_free(job.sets);
    memory_free(job.names);
    ARRAY_FREE(&job.examples);
    return status;
}

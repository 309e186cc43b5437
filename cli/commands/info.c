#include "commands/info.h"

#include "commands/json_file.h"
#include "process/progress.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_NAMES_LISTED = 40, NAME_CAPACITY = 256 };

#define COUNT(field, label)                                                                        \
    { #field, label, offsetof(burin_scene_info, field) }

static const struct count {
    const char *key, *label;
    size_t offset;
} counts[] = {COUNT(triangles, "triangles"),
              COUNT(points, "points"),
              COUNT(objects, "objects"),
              COUNT(shells, "connected pieces"),
              COUNT(textures, "textures"),
              COUNT(border_edges, "open border edges"),
              COUNT(junction_edges, "edges with 3+ faces"),
              COUNT(doubled_triangles, "doubled triangles"),
              COUNT(degenerate_triangles, "triangles of no area"),
              COUNT(dropped_faces, "dropped faces")};

static uint64_t count_in(const burin_scene_info *info, const struct count *which) {
    return *(const uint64_t *)((const char *)info + which->offset);
}

static const char *up_name(const burin_scene *scene) {
    return burin_scene_up_axis(scene) == BURIN_UP_Y ? "y" : "z";
}

/* In the order of the object pass's numbers, hidden ones included. */
static json_t *json_of_names(const burin_scene *scene) {
    json_t *names = json_array();
    for (size_t i = 0; names && i < burin_scene_object_count(scene); i++) {
        if (json_array_append_new(names, json_of_text(burin_scene_object(scene, i)->name)) != 0) {
            json_decref(names);
            names = NULL;
        }
    }
    return names;
}

/* JSON has no infinity, which the area of an absurdly large model can reach. */
static json_t *real_or_null(double value, bool known) {
    json_t *real = known ? json_real(value) : NULL;
    return real ? real : json_null();
}

static json_t *json_of_storeys(const burin_scene *scene) {
    json_t *storeys = json_array();
    for (size_t i = 0; storeys && i < burin_scene_storey_count(scene); i++) {
        const burin_storey *storey = burin_scene_storey(scene, i);
        json_t *entry = json_pack("{so sf}", "name", json_of_text(storey->name), "elevation",
                                  storey->elevation);
        if (json_array_append_new(storeys, entry) != 0) {
            json_decref(storeys);
            storeys = NULL;
        }
    }
    return storeys;
}

static json_t *json_of_info(const burin_scene *scene, const burin_scene_info *info) {
    json_t *object = json_object();
    int failures = 0;
    for (size_t i = 0; i < LENGTH_OF(counts); i++)
        failures |= json_object_set_new(object, counts[i].key,
                                        json_integer((json_int_t)count_in(info, &counts[i])));
    burin_vec3 low = info->low, high = info->high;
    double unit = burin_scene_unit(scene);
    failures |= json_object_update_new(
        object, json_pack("{so s[[fff][fff]] so ss so so}", "area", real_or_null(info->area, true),
                          "bounds", low.x, low.y, low.z, high.x, high.y, high.z, "unit_mm",
                          real_or_null(unit, unit > 0), "up", up_name(scene), "names",
                          json_of_names(scene), "storeys", json_of_storeys(scene)));
    if (failures)
        json_decref(object);
    return failures ? NULL : object;
}

static void print_names(const burin_scene *scene) {
    size_t listed = 0;
    for (size_t i = 0; i < burin_scene_object_count(scene); i++) {
        const burin_object *object = burin_scene_object(scene, i);
        if (!object->visible || !*object->name || listed++ >= MOST_NAMES_LISTED)
            continue;
        char name[NAME_CAPACITY];
        snprintf(name, sizeof name, "%s", object->name);
        make_printable(name);
        printf("%-22s%s\n", listed == 1 ? "names" : "", name);
    }
    if (listed > MOST_NAMES_LISTED)
        printf("%-22sand %zu more; --json lists them all\n", "", listed - MOST_NAMES_LISTED);
}

static void print_storeys(const burin_scene *scene) {
    for (size_t i = 0; i < burin_scene_storey_count(scene); i++) {
        const burin_storey *storey = burin_scene_storey(scene, i);
        char name[NAME_CAPACITY];
        snprintf(name, sizeof name, "%s", storey->name);
        make_printable(name);
        printf("%-22s%s, at %.9g\n", i == 0 ? "storeys" : "", name, storey->elevation);
    }
}

static outcome print_info(const burin_scene *scene, const burin_scene_info *info) {
    burin_vec3 low = info->low, high = info->high;
    printf("%-22s%g x %g x %g\n", "size", high.x - low.x, high.y - low.y, high.z - low.z);
    printf("%-22s%.9g,%.9g,%.9g to %.9g,%.9g,%.9g\n", "bounds", low.x, low.y, low.z, high.x, high.y,
           high.z);
    if (burin_scene_unit(scene) > 0)
        printf("%-22s%g mm\n", "unit", burin_scene_unit(scene));
    else
        printf("%-22snot stated; --units sets it\n", "unit");
    printf("%-22s%s\n", "up axis", up_name(scene));
    printf("%-22s%g\n", "area", info->area);
    for (size_t i = 0; i < LENGTH_OF(counts); i++)
        printf("%-22s%" PRIu64 "\n", counts[i].label, count_in(info, &counts[i]));
    print_storeys(scene);
    print_names(scene);
    return finish_printing();
}

outcome info_run(burin_context *context, const request *asked) {
    const burin_scene *scene;
    CHECK(report(context,
                 burin_job_read(context, asked->job, asked->models, asked->model_count, NULL)));
    CHECK(report(context, burin_job_scene(context, asked->job, &scene)));
    burin_scene_info info = burin_scene_info_defaults();
    CHECK(report(context, burin_scene_measure(context, scene, &info)));
    progress_erase();
    return asked->json ? json_file_write(context, "-", json_of_info(scene, &info))
                       : print_info(scene, &info);
}

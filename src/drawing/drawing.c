#include "drawing/drawing.h"

#include "base/context.h"
#include "base/options.h"

#include <string.h>

static const burin_pen pen_defaults = {
    .size = sizeof pen_defaults, .width = 1, .color = {0, 0, 0, 255}, .number = 1};
DEFINE_DEFAULTS(burin_pen, pen_defaults)

typedef const char *name_source(const void *owner, size_t object);

static const char *name_in_scene(const void *scene, size_t object) {
    return burin_scene_object(scene, object)->name;
}

static const char *name_in_drawing(const void *drawing, size_t object) {
    return burin_drawing_object_name(drawing, (uint32_t)object);
}

static burin_status abandon(burin_drawing **drawing) {
    burin_drawing_destroy(*drawing);
    *drawing = NULL;
    return BURIN_ERROR_MEMORY;
}

/* Destroys the drawing if it fails. */
static burin_status copy_names(burin_context *context, name_source *name_of, const void *owner,
                               size_t count, burin_drawing **drawing) {
    burin_drawing *named = *drawing;
    named->object_names = memory_alloc(context, count, sizeof(char *));
    for (; named->object_names && named->object_count < count; named->object_count++) {
        char *name = memory_copy_text(context, name_of(owner, named->object_count));
        if (!name)
            break;
        named->object_names[named->object_count] = name;
    }
    if (named->object_names && named->object_count == count)
        return BURIN_OK;
    return abandon(drawing);
}

burin_status drawing_create(burin_context *context, const burin_scene *scene, vec2 size,
                            burin_drawing **drawing) {
    TRY(ALLOCATE_ZEROED(context, *drawing, 1));
    (*drawing)->size = size;
    (*drawing)->unit = DRAWING_UNIT;
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        (*drawing)->layers[layer].pen = layer_traits_of(layer)->pen;
    return copy_names(context, name_in_scene, scene, burin_scene_object_count(scene), drawing);
}

burin_status drawing_create_like(burin_context *context, const burin_drawing *model,
                                 burin_drawing **drawing) {
    TRY(ALLOCATE(context, *drawing, 1));
    **drawing =
        (burin_drawing){.size = model->size, .unit = model->unit, .on_paper = model->on_paper};
    for (int layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        (*drawing)->layers[layer].pen = model->layers[layer].pen;
    for (size_t i = 0; i < model->views.count; i++)
        if (ARRAY_PUSH(context, &(*drawing)->views, model->views.items[i]) != BURIN_OK)
            return abandon(drawing);
    if (arcs_add_chords(context, &(*drawing)->arcs, &model->arcs) != BURIN_OK)
        return abandon(drawing);
    return copy_names(context, name_in_drawing, model, model->object_count, drawing);
}

void burin_drawing_destroy(burin_drawing *drawing) {
    if (!drawing)
        return;
    for (int layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        layer_clear(&drawing->layers[layer]);
    for (size_t i = 0; i < drawing->object_count; i++)
        memory_free(drawing->object_names[i]);
    memory_free(drawing->object_names);
    ARRAY_FREE(&drawing->views);
    arcs_free(&drawing->arcs);
    ARRAY_FREE(&drawing->dimensions.all);
    memory_free(drawing);
}

static void repoint_paths(drawing_layer *layer) {
    const vec2 *next = layer->points.items;
    for (size_t i = 0; i < layer->paths.count; i++) {
        layer->paths.items[i].points = next;
        next += layer->paths.items[i].count;
    }
}

burin_status layer_add_path(burin_context *context, drawing_layer *layer, burin_path path) {
    size_t capacity = layer->points.capacity;
    TRY(ARRAY_RESERVE(context, &layer->points, layer->points.count + path.count));
    if (layer->points.capacity != capacity)
        repoint_paths(layer);
    path.points = memcpy(layer->points.items + layer->points.count, path.points,
                         path.count * sizeof *path.points);
    TRY(ARRAY_PUSH(context, &layer->paths, path));
    layer->points.count += path.count;
    return BURIN_OK;
}

burin_status layer_set_source(burin_context *context, drawing_layer *layer, size_t index,
                              line_source source) {
    if (source.kind == LINE_NONE)
        return BURIN_OK;
    TRY(ARRAY_RESERVE(context, &layer->sources, layer->points.count));
    while (layer->sources.count < layer->points.count)
        layer->sources.items[layer->sources.count++] = (line_source){0};
    size_t first = layer->points.count - layer->paths.items[layer->paths.count - 1].count;
    layer->sources.items[first + index] = source;
    return BURIN_OK;
}

void drawing_move(burin_drawing *drawing, vec2 offset) {
    for (int layer = 0; layer < BURIN_LAYER_COUNT; layer++) {
        point_array *points = &drawing->layers[layer].points;
        for (size_t i = 0; i < points->count; i++)
            points->items[i] = vec2_add(points->items[i], offset);
        annotations_move(&drawing->layers[layer].notes, offset);
    }
    for (size_t i = 0; i < drawing->views.count; i++)
        drawing->views.items[i].origin = vec2_add(drawing->views.items[i].origin, offset);
    arcs_move(&drawing->arcs, offset);
    dimension_records_move(&drawing->dimensions, offset);
}

void layer_clear(drawing_layer *layer) {
    ARRAY_FREE(&layer->paths);
    ARRAY_FREE(&layer->points);
    ARRAY_FREE(&layer->sources);
    annotations_free(&layer->notes);
}

burin_status drawing_check_layer(burin_context *context, burin_layer layer) {
    return is_layer(layer) ? BURIN_OK
                           : FAIL(context, BURIN_ERROR_ARGUMENT, "there is no layer %d", layer);
}

size_t burin_drawing_path_count(const burin_drawing *drawing, burin_layer layer) {
    return drawing && is_layer(layer) ? drawing->layers[layer].paths.count : 0;
}

const burin_path *burin_drawing_path(const burin_drawing *drawing, burin_layer layer,
                                     size_t index) {
    return index < burin_drawing_path_count(drawing, layer)
               ? &drawing->layers[layer].paths.items[index]
               : NULL;
}

const char *burin_drawing_object_name(const burin_drawing *drawing, uint32_t object) {
    return drawing && object < drawing->object_count ? drawing->object_names[object] : "";
}

burin_status burin_drawing_pen(burin_context *context, const burin_drawing *drawing,
                               burin_layer layer, burin_pen *pen) {
    REQUIRE(context, drawing);
    REQUIRE(context, pen);
    TRY(drawing_check_layer(context, layer));
    options_write(pen, &drawing->layers[layer].pen);
    return BURIN_OK;
}

static bool is_length(double value) { return value >= 0 && value <= BURIN_MAX_SIDE; }

burin_status burin_drawing_set_pen(burin_context *context, burin_drawing *drawing,
                                   burin_layer layer, const burin_pen *pen) {
    REQUIRE(context, drawing);
    burin_pen chosen = pen_defaults;
    TRY(drawing_check_layer(context, layer));
    TRY(options_read(context, &chosen, pen, "burin_pen"));
    if (!is_length(chosen.width) || !is_length(chosen.dash) || !is_length(chosen.gap) ||
        !is_length(chosen.dot))
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a pen's width, dash, gap and dot must be from 0 to %d", BURIN_MAX_SIDE);
    if (chosen.number < 1)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "pens are numbered from 1");
    drawing->layers[layer].pen = chosen;
    return BURIN_OK;
}

burin_point burin_drawing_size(const burin_drawing *drawing) {
    return drawing ? drawing->size : (vec2){0, 0};
}

double burin_drawing_unit(const burin_drawing *drawing) {
    return drawing ? drawing->unit : DRAWING_UNIT;
}

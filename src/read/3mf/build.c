/* Finds a 3MF file's model parts, and places what its build names. */
#include "read/3mf/document.h"
#include "read/formats.h"
#include "scene/meshes/mesh.h"

typedef struct root_search {
    const package *archive;
    uint32_t part;
} root_search;

static burin_status note_relationship(void *user, const char *element, const char **attributes) {
    root_search *root = user;
    const char *type = strrchr(xml_text(attributes, "Type"), '/');
    if (root->part == BURIN_NONE && strcmp(element, "Relationship") == 0 && type &&
        strcmp(type, "/3dmodel") == 0)
        root->part = package_find(root->archive, xml_text(attributes, "Target"));
    return BURIN_OK;
}

static burin_status find_root(const document *file, uint32_t *part) {
    root_search root = {file->archive, BURIN_NONE};
    uint32_t links = package_find(file->archive, "_rels/.rels");
    if (links != BURIN_NONE)
        TRY(package_parse(file->archive, links, (xml_handler){note_relationship, .user = &root}));
    *part = root.part == BURIN_NONE ? package_find(file->archive, "3D/3dmodel.model") : root.part;
    if (*part == BURIN_NONE)
        return DAMAGED(&file->model->file, NULL, "the archive holds no 3MF model");
    return BURIN_OK;
}

/* Reads the root, then each other part once something refers to it. */
static burin_status parse_parts(document *file, bool *is_parsed) {
    uint32_t root;
    TRY(find_root(file, &root));
    is_parsed[root] = true;
    TRY(document_parse(file, root, true));
    for (size_t i = 0; i < file->items.count + file->components.count; i++) {
        uint32_t part = i < file->items.count ? file->items.items[i].part
                                              : file->components.items[i - file->items.count].part;
        if (!is_parsed[part])
            TRY(document_parse(file, part, false));
        is_parsed[part] = true;
    }
    return BURIN_OK;
}

/* Adds the size of what `link` stands for, so that a few lines which stand for billions of
 * triangles are refused before any is placed. */
static burin_status measure(const document *file, const reference *link, uint32_t depth,
                            tree_size *total) {
    const reader *model = file->model;
    resource *object = document_find(file, link->part, link->id, RESOURCE_OBJECT);
    if (!object)
        return DAMAGED(&model->file, NULL, "object %u is used but not defined", link->id);
    if (object->is_being_measured)
        return DAMAGED(&model->file, NULL, "object %u contains itself", link->id);
    TRY(reader_check_depth(model, depth));
    if (object->size.nodes == 0) {
        object->is_being_measured = true;
        object->size = (tree_size){object->mesh ? object->mesh->triangle_count : 0, 1, 1};
        for (size_t i = 0; i < object->count; i++)
            TRY(measure(file, &file->components.items[object->first + i], depth + 1,
                        &object->size));
        object->is_being_measured = false;
    }
    tree_size_add(total, object->size);
    return BURIN_OK;
}

typedef struct placement {
    burin_transform transform;
    const char *name; /* of the nearest object that has one */
    bool is_component;
} placement;

static burin_status place(const document *file, const reference *link, const placement *outer) {
    const resource *object = document_find(file, link->part, link->id, RESOURCE_OBJECT);
    if (object->is_helper && outer->is_component) {
        file->model->slicer_helpers++;
        return BURIN_OK;
    }
    placement inner = {transform_compose(&outer->transform, &link->transform),
                       *object->name ? object->name : outer->name, true};
    if (object->mesh)
        TRY(reader_place(file->model, object->mesh, span_of(inner.name), &inner.transform));
    for (size_t i = 0; i < object->count; i++)
        TRY(place(file, &file->components.items[object->first + i], &inner));
    return BURIN_OK;
}

static burin_status place_items(const document *file) {
    const source *bytes = &file->model->file;
    if (file->items.count == 0)
        return DAMAGED(bytes, NULL,
                       "no triangles: the build is empty; from a slicer, save the project and not "
                       "the sliced plate");
    tree_size total = {0};
    for (size_t i = 0; i < file->items.count; i++)
        TRY(measure(file, &file->items.items[i], 1, &total));
    TRY(reader_check_tree(file->model, total));
    placement top = {transform_identity(), "", false};
    for (size_t i = 0; i < file->items.count; i++)
        TRY(place(file, &file->items.items[i], &top));
    return BURIN_OK;
}

static burin_status read_document(document *file) {
    TRY(package_open(file->model, &file->archive));
    TRY(slicer_find_helpers(file->model, file->archive, &file->helpers));
    file->model->slicer_helpers += file->helpers.count;
    bool *is_parsed;
    TRY(ALLOCATE_ZEROED(file->model->context, is_parsed, package_count(file->archive)));
    burin_status status = parse_parts(file, is_parsed);
    memory_free(is_parsed);
    TRY(status);
    return place_items(file);
}

burin_status threemf_read(reader *model) {
    document file = {.model = model};
    burin_status status = read_document(&file);
    document_free(&file);
    return status;
}

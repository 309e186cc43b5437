/* The resources and the build of a 3MF file, gathered from its model parts. */
#ifndef READ_3MF_DOCUMENT_H
#define READ_3MF_DOCUMENT_H

#include "read/3mf/slicer.h"

/* A build item, or a component of an object. */
typedef struct reference {
    uint32_t part, id;
    burin_transform transform;
} reference;

/* The colour and texture of a triangle's corner: one entry of a property group. */
typedef struct property {
    burin_color color;
    float uv[2];
    uint32_t material; /* BURIN_NONE if it has no texture */
} property;

typedef enum resource_kind { RESOURCE_OBJECT, RESOURCE_GROUP, RESOURCE_TEXTURE } resource_kind;

typedef struct resource {
    uint32_t part, id;
    resource_kind kind;
    size_t first, count; /* an object's components, a group's properties, or a texture's material */
    char *name;
    burin_mesh *mesh;
    bool is_helper; /* of type "other", as slicers save modifiers and negative volumes */
    tree_size size;
    bool is_being_measured;
} resource;

typedef struct document {
    reader *model;
    package *archive;
    helper_volumes helpers;
    ARRAY(resource) resources;
    index_array slots; /* a hash table of indices into `resources` */
    ARRAY(reference) items, components;
    ARRAY(property) properties;
    ARRAY(burin_material) materials;
} document;

/* Adds a model part's resources, and if it is the root its build items and its unit. */
burin_status document_parse(document *file, uint32_t part, bool is_root);

/* Resources move when one is added. */
burin_status document_add(document *file, resource added);
resource *document_find(const document *file, uint32_t part, uint32_t id, resource_kind kind);

void document_free(document *file);

/* Typed attributes. An absent one is an error unless `fallback` is given. */
burin_status attribute_index(const document *file, const char **attributes, const char *name,
                             const uint32_t *fallback, uint32_t *index);
burin_status attribute_number(const document *file, const char **attributes, const char *name,
                              number_taker *take, double *number);

/* The state of the property group that is being read. */
typedef struct group_parser {
    document *file;
    uint32_t part;
    uint32_t material; /* of a texture group */
    size_t layer;      /* which of several layers is shown */
    uint32_t shown_group, shown_entry;
    bool has_warned;
} group_parser;

/* For elements outside objects. */
burin_status group_start(group_parser *group, const char *element, const char **attributes);

/* BURIN_NONE if there is no such group, or no such entry in it. */
uint32_t document_property(const document *file, uint32_t part, uint32_t group, uint32_t entry);

#endif

/* The entities of an IFC file's text (ISO 10303-21), found by number and split on demand. What is
 * missing or malformed comes back empty, so that a chain of references needs no checks. */
#ifndef READ_IFC_ENTITIES_H
#define READ_IFC_ENTITIES_H

#include "read/reader.h"

typedef struct ifc_entity {
    int64_t id;
    span type, attributes; /* the latter with their brackets */
} ifc_entity;

typedef struct ifc_entities {
    span schema;
    ARRAY(ifc_entity) all; /* in order of id */
} ifc_entities;

/* `entities` starts as all zeros, and the caller frees `all`. */
burin_status ifc_index(const source *file, ifc_entities *entities);

/* The entity that a reference such as "#12" names. */
const ifc_entity *ifc_follow(const ifc_entities *entities, span reference);

/* Takes the next member of a list in brackets; empty after the last. */
span ifc_take_member(span *list);

/* Counting from 0. */
span ifc_attribute(const ifc_entity *entity, int index);

static inline const ifc_entity *ifc_linked(const ifc_entities *entities, const ifc_entity *entity,
                                           int index) {
    return ifc_follow(entities, ifc_attribute(entity, index));
}

/* Also from inside a type, as in IFCLENGTHMEASURE(0.3048). NaN if it is none. */
double ifc_number(span value);

#endif

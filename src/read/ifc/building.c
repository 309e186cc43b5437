#include "read/ifc/building.h"

#include "burin/storey.h"
#include "read/ifc/names.h"

#include <stdlib.h>

/* The places of attributes, which are the same in every schema. */
enum {
    ROOT_NAME = 2,
    PROJECT_UNITS = 8,
    UNIT_TYPE = 1,
    UNIT_PREFIX = 2,
    UNIT_CONVERSION = 3,
    PRODUCT_PLACEMENT = 5,
    PRODUCT_SHAPE = 6,
    STOREY_ELEVATION = 9,
    SHAPE_REPRESENTATIONS = 2,
    REPRESENTATION_IDENTIFIER = 1,
    REPRESENTATION_ITEMS = 3,
};
enum { LONGEST_CHAIN = 64, METRE = 1000 };

static double si_unit(const ifc_entity *unit) {
    static const struct {
        const char *prefix;
        double millimetres;
    } prefixes[] = {{".KILO.", 1e6}, {".HECTO.", 1e5}, {".DECA.", 1e4},   {".DECI.", 100},
                    {".CENTI.", 10}, {".MILLI.", 1},   {".MICRO.", 1e-3}, {".NANO.", 1e-6}};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (text_is(ifc_attribute(unit, UNIT_PREFIX), prefixes[i].prefix))
            return prefixes[i].millimetres;
    return METRE;
}

/* A foot may be given in inches, and those in metres. */
static double length_unit(const ifc_entities *entities, const ifc_entity *unit) {
    double factor = 1;
    for (int i = 0; i < LONGEST_CHAIN && !text_is(unit->type, "IfcSIUnit"); i++) {
        const ifc_entity *measure = ifc_linked(entities, unit, UNIT_CONVERSION);
        factor *= ifc_number(ifc_attribute(measure, 0));
        unit = ifc_linked(entities, measure, 1);
    }
    const double rounding = 1e9;
    double millimetres = round(factor * si_unit(unit) * rounding) / rounding;
    return millimetres > 0 && isfinite(millimetres) ? millimetres : METRE;
}

double ifc_unit(const ifc_entities *entities) {
    for (size_t i = 0; i < entities->all.count; i++) {
        const ifc_entity *project = &entities->all.items[i];
        if (!text_is(project->type, "IfcProject"))
            continue;
        span units = ifc_attribute(ifc_linked(entities, project, PROJECT_UNITS), 0);
        for (span member; member = ifc_take_member(&units), !span_is_empty(member);)
            if (text_is(ifc_attribute(ifc_follow(entities, member), UNIT_TYPE), ".LENGTHUNIT."))
                return length_unit(entities, ifc_follow(entities, member));
        break;
    }
    return METRE;
}

static double height_of(const ifc_entities *entities, const ifc_entity *local_placement) {
    const ifc_entity *point = ifc_linked(entities, ifc_linked(entities, local_placement, 1), 0);
    double height =
        ifc_number(ifc_attribute(&(ifc_entity){.attributes = ifc_attribute(point, 0)}, 2));
    return isfinite(height) ? height : 0;
}

/* Its own attribute is measured from the building's floor, and only informs; its placement is what
 * its walls stand on. Sites, buildings and storeys are taken to be upright. */
static double elevation_of(const ifc_entities *entities, const ifc_entity *storey) {
    const ifc_entity *placement = ifc_linked(entities, storey, PRODUCT_PLACEMENT);
    double elevation = text_is(placement->type, "IfcLocalPlacement")
                           ? 0
                           : ifc_number(ifc_attribute(storey, STOREY_ELEVATION));
    for (int i = 0; i < LONGEST_CHAIN && text_is(placement->type, "IfcLocalPlacement"); i++) {
        elevation += height_of(entities, placement);
        placement = ifc_linked(entities, placement, 0);
    }
    return isfinite(elevation) ? elevation : 0;
}

typedef struct found_storey {
    const ifc_entity *entity;
    double elevation;
} found_storey;

static int compare_storeys(const void *first, const void *second) {
    const found_storey *a = first, *b = second;
    if (a->elevation != b->elevation)
        return a->elevation < b->elevation ? -1 : 1;
    return (a->entity > b->entity) - (a->entity < b->entity);
}

burin_status ifc_add_storeys(const reader *model, const ifc_entities *entities) {
    ARRAY(found_storey) found = {0};
    burin_status status = BURIN_OK;
    for (size_t i = 0; i < entities->all.count && status == BURIN_OK; i++) {
        const ifc_entity *entity = &entities->all.items[i];
        if (text_is(entity->type, "IfcBuildingStorey"))
            status = ARRAY_PUSH(model->context, &found,
                                (found_storey){entity, elevation_of(entities, entity)});
    }
    if (found.count > 0)
        qsort(found.items, found.count, sizeof *found.items, compare_storeys);
    for (size_t i = 0; i < found.count && status == BURIN_OK; i++) {
        ifc_name name = ifc_string(ifc_attribute(found.items[i].entity, ROOT_NAME));
        status = burin_scene_add_storey(model->context, model->scene, name.text,
                                        found.items[i].elevation);
    }
    ARRAY_FREE(&found);
    return status;
}

static span representations_of(const ifc_entities *entities, const ifc_entity *product) {
    const ifc_entity *shape = ifc_linked(entities, product, PRODUCT_SHAPE);
    return text_is(shape->type, "IfcProductDefinitionShape")
               ? ifc_attribute(shape, SHAPE_REPRESENTATIONS)
               : span_of("");
}

bool ifc_has_body(const ifc_entities *entities, const ifc_entity *entity) {
    span list = representations_of(entities, entity);
    for (span member; member = ifc_take_member(&list), !span_is_empty(member);)
        if (text_is(ifc_attribute(ifc_follow(entities, member), REPRESENTATION_IDENTIFIER),
                    "'Body'"))
            return !text_is_among(entity->type,
                                  "IfcOpeningElement IfcOpeningStandardCase IfcSpace");
    return false;
}

bool ifc_is_mapped(const ifc_entities *entities, const ifc_entity *product) {
    span list = representations_of(entities, product);
    for (span member; member = ifc_take_member(&list), !span_is_empty(member);) {
        span items = ifc_attribute(ifc_follow(entities, member), REPRESENTATION_ITEMS);
        if (text_is(ifc_follow(entities, ifc_take_member(&items))->type, "IfcMappedItem"))
            return true;
    }
    return false;
}

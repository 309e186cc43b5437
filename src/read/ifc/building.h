/* What an IFC file says besides its shapes. */
#ifndef READ_IFC_BUILDING_H
#define READ_IFC_BUILDING_H

#include "read/ifc/entities.h"

/* Millimetres in the project's unit of length; a metre where it states none. */
double ifc_unit(const ifc_entities *entities);

/* Adds them to the scene, lowest first. */
burin_status ifc_add_storeys(const reader *model, const ifc_entities *entities);

/* Whether it is a product that has a solid shape, and is no opening or room. */
bool ifc_has_body(const ifc_entities *entities, const ifc_entity *entity);

/* Whether a product takes a shape from its type. */
bool ifc_is_mapped(const ifc_entities *entities, const ifc_entity *product);

#endif

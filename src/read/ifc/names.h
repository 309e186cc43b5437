/* The names of an IFC file's elements and storeys. */
#ifndef READ_IFC_NAMES_H
#define READ_IFC_NAMES_H

#include "read/ifc/entities.h"

enum { IFC_NAME_CAPACITY = 1024 };

/* Starts as all zeros. What does not fit is dropped. */
typedef struct ifc_name {
    char text[IFC_NAME_CAPACITY];
    size_t size;
} ifc_name;

/* A quoted string as UTF-8; empty for any other value. */
ifc_name ifc_string(span value);

/* Class_Name_GlobalId with no spaces, as Assimp has it, so that a selection holds with either. */
ifc_name ifc_element_name(const ifc_entity *element);

#endif

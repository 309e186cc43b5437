// The steps from a file to a document, to parts, to triangles.
#ifndef READ_SOLIDS_OCCT_READING_HPP
#define READ_SOLIDS_OCCT_READING_HPP

#include "read/solids/module.h"

#include <TDocStd_Document.hxx>
#include <TopoDS_Face.hxx>
#include <XSControl_Reader.hxx>
#include <gp_Trsf.hxx>
#include <stdexcept>
#include <string>
#include <vector>

// Thrown once the host has noted a failure. A std::runtime_error is a fault in the file.
struct host_stopped {};

inline void proceed(bool may) {
    if (!may)
        throw host_stopped();
}

struct part_face {
    TopoDS_Face shape;
    uint32_t color = 0;
    bool has_own_color = false; // which an instance's does not replace
    bool is_in_solid = false;
};

using part = std::vector<part_face>;

struct instance {
    size_t part;
    std::string name;
    gp_Trsf transform;
    uint32_t color; // in place of the part's, if not 0
};

struct assembly {
    std::vector<part> parts;
    std::vector<instance> instances;
};

// step.cpp, iges.cpp
void read_step(solid_bytes file, solid_host &host, Handle(TDocStd_Document) & document);
void read_iges(solid_bytes file, solid_host &host, Handle(TDocStd_Document) & document);

// damage.cpp: before the transfer to a document, and after it.
void check_syntax(const XSControl_Reader &reader, solid_host &host);
void warn_of_lost_entities(const XSControl_Reader &reader, solid_host &host);

// assembly.cpp
assembly collect_parts(const Handle(TDocStd_Document) & document, solid_host &host);

// healing.cpp
void choose_quick_healing();
void heal_fully(part &faces, bool (*needs_it)(const part_face &));
void sew_loose_faces(part &faces);

// meshing.cpp
void mesh_parts(assembly &model, solid_host &host);

// surfaces.cpp: the distinct surfaces of a meshed part, and the number of each face's.
std::vector<solid_surface> find_surfaces(const part &faces, std::vector<uint32_t> &numbers);

// parts.cpp
void hand_over(const assembly &model, solid_host &host);

#endif

// The steps from a file to a document, to parts, to triangles.
#ifndef READ_SOLIDS_OCCT_READING_HPP
#define READ_SOLIDS_OCCT_READING_HPP

#include "read/solids/module.h"

#include <TDocStd_Document.hxx>
#include <TopoDS_Face.hxx>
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

// assembly.cpp
assembly collect_parts(const Handle(TDocStd_Document) & document, solid_host &host);

// healing.cpp
void choose_healing();
void sew_loose_faces(part &faces);

// meshing.cpp
void mesh_parts(assembly &model, const solid_request &request, solid_host &host);

// surfaces.cpp: the distinct surfaces of a meshed part, and the number of each face's.
std::vector<solid_surface> find_surfaces(const part &faces, std::vector<uint32_t> &numbers);

// parts.cpp
void hand_over(const assembly &model, solid_host &host);

#endif

#include "read/solids/occt/reading.hpp"

#include <BRepBndLib.hxx>
#include <BRepMesh_IncrementalMesh.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <Poly_Triangulation.hxx>
#include <TopoDS_Compound.hxx>
#include <algorithm>
#include <cmath>
#include <map>

static double diagonal(const Bnd_Box &box) { return std::sqrt(box.SquareExtent()); }

static Bnd_Box box_round(const part &faces) {
    Bnd_Box box;
    for (const part_face &face : faces)
        BRepBndLib::Add(face.shape, box, false);
    return box.FinitePart();
}

// Faces that already have triangles keep them, and lend their edges' points to their neighbours.
static void mesh_together(const std::vector<part *> &parts, double deflection) {
    BRep_Builder builder;
    TopoDS_Compound all;
    builder.MakeCompound(all);
    for (const part *faces : parts)
        for (const part_face &face : *faces)
            builder.Add(all, face.shape);
    IMeshTools_Parameters parameters;
    parameters.Deflection = std::max(deflection, Precision::Confusion());
    parameters.Angle = 0.5; // radians, so that the smallest circle still has 13 sides
    parameters.InParallel = true;
    BRepMesh_IncrementalMesh(all, parameters);
}

static bool lacks_triangles(const part_face &face) {
    TopLoc_Location placement;
    const Handle(Poly_Triangulation) &mesh = BRep_Tool::Triangulation(face.shape, placement);
    return mesh.IsNull() || mesh->NbTriangles() == 0;
}

// Gives the number of faces that still have none.
static long heal_and_mesh_again(part &faces, double deflection) {
    if (std::none_of(faces.begin(), faces.end(), lacks_triangles))
        return 0;
    heal_fully(faces, lacks_triangles);
    mesh_together({&faces}, deflection);
    return std::count_if(faces.begin(), faces.end(), lacks_triangles);
}

// Parts of one deflection are meshed together, so that many small ones keep the threads busy.
static std::map<double, std::vector<part *>> by_deflection(assembly &model, solid_host &host) {
    std::vector<Bnd_Box> boxes;
    for (const part &faces : model.parts)
        boxes.push_back(box_round(faces));
    Bnd_Box whole;
    for (const instance &placed : model.instances)
        whole.Add(boxes[placed.part].Transformed(placed.transform));
    std::map<double, std::vector<part *>> batches;
    for (size_t i = 0; i < boxes.size(); i++)
        batches[host.deflection(&host, diagonal(whole), diagonal(boxes[i]))].push_back(
            &model.parts[i]);
    return batches;
}

void mesh_parts(assembly &model, solid_host &host) {
    long failures = 0;
    for (const auto &[deflection, parts] : by_deflection(model, host)) {
        mesh_together(parts, deflection);
        for (part *faces : parts)
            failures += heal_and_mesh_again(*faces, deflection);
    }
    std::string text = "left out " + std::to_string(failures) + " faces that cannot be meshed";
    if (failures > 0)
        proceed(host.warn(&host, text.c_str()));
}

#include "read/solids/occt/reading.hpp"

#include <BRepBndLib.hxx>
#include <BRepMesh_IncrementalMesh.hxx>
#include <BRep_Builder.hxx>
#include <Bnd_Box.hxx>
#include <TopoDS_Compound.hxx>
#include <cmath>
#include <map>

static double diagonal(const Bnd_Box &box) { return std::sqrt(box.SquareExtent()); }

static Bnd_Box box_round(const part &faces) {
    Bnd_Box box;
    for (const part_face &face : faces)
        BRepBndLib::Add(face.shape, box, false);
    return box.FinitePart();
}

static void mesh_shape(const TopoDS_Shape &shape, double deflection) {
    IMeshTools_Parameters parameters;
    parameters.Deflection = std::max(deflection, Precision::Confusion());
    parameters.Angle = 0.5;
    parameters.InParallel = true;
    BRepMesh_IncrementalMesh(shape, parameters);
}

// Parts of one deflection are meshed together, so that many small ones keep the threads busy.
void mesh_parts(assembly &model, const solid_request &request, solid_host &host) {
    std::vector<Bnd_Box> boxes;
    for (const part &faces : model.parts)
        boxes.push_back(box_round(faces));
    Bnd_Box whole;
    for (const instance &placed : model.instances)
        whole.Add(boxes[placed.part].Transformed(placed.transform));
    std::map<double, TopoDS_Compound> batches;
    BRep_Builder builder;
    for (size_t i = 0; i < boxes.size(); i++) {
        auto &batch = batches[request.deflection(&host, diagonal(whole), diagonal(boxes[i]))];
        if (batch.IsNull())
            builder.MakeCompound(batch);
        for (const part_face &face : model.parts[i])
            builder.Add(batch, face.shape);
    }
    for (const auto &[deflection, batch] : batches)
        mesh_shape(batch, deflection);
}

// Repairs that come before meshing.
#include "read/solids/occt/reading.hpp"

#include <BRepBndLib.hxx>
#include <BRepBuilderAPI_Sewing.hxx>
#include <Bnd_Box.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <cmath>

void choose_healing() {}

// Faces that share no edges would be meshed apart, with cracks between them.
void sew_loose_faces(part &faces) {
    const double widest_gap = 1e-4; // of their size
    Bnd_Box box;
    BRepBuilderAPI_Sewing sewing;
    part sewn;
    for (const part_face &face : faces) {
        if (face.is_in_solid) {
            sewn.push_back(face);
        } else {
            BRepBndLib::Add(face.shape, box, false);
            sewing.Add(face.shape);
        }
    }
    if (faces.size() - sewn.size() < 2 || box.IsOpen())
        return;
    sewing.SetTolerance(widest_gap * std::sqrt(box.SquareExtent()));
    sewing.Perform();
    for (const part_face &face : faces)
        if (!face.is_in_solid)
            for (TopExp_Explorer piece(sewing.Modified(face.shape), TopAbs_FACE); piece.More();
                 piece.Next())
                sewn.push_back({TopoDS::Face(piece.Current()), face.color, face.has_own_color});
    faces = std::move(sewn);
}

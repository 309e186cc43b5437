// Repairs that come before meshing.
#include "read/solids/occt/reading.hpp"

#include <BRepBndLib.hxx>
#include <BRepBuilderAPI_Sewing.hxx>
#include <BRepLib.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <Geom_Plane.hxx>
#include <ShapeAlgo.hxx>
#include <ShapeAlgo_AlgoContainer.hxx>
#include <ShapeAlgo_ToolContainer.hxx>
#include <ShapeBuild_ReShape.hxx>
#include <ShapeFix_Face.hxx>
#include <ShapeFix_Shape.hxx>
#include <ShapeFix_Solid.hxx>
#include <ShapeFix_Wire.hxx>
#include <ShapeUpgrade_ShapeDivideClosed.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <cmath>

namespace {

// OpenCASCADE keeps no curves in a plane's parameters, and would project each edge at every use.
class solid_fix_with_planar_curves : public ShapeFix_Solid {
    bool Perform(const Message_ProgressRange &progress) override {
        for (TopExp_Explorer face(mySolid, TopAbs_FACE); face.More(); face.Next())
            store_planar_curves(TopoDS::Face(face.Current()));
        return ShapeFix_Solid::Perform(progress);
    }

    static void store_planar_curves(const TopoDS_Face &face) {
        TopLoc_Location placement;
        if (Handle(Geom_Plane)::DownCast(BRep_Tool::Surface(face, placement)).IsNull())
            return;
        for (TopExp_Explorer edge(face, TopAbs_EDGE); edge.More(); edge.Next())
            BRepLib::BuildPCurveForEdgeOnPlane(TopoDS::Edge(edge.Current()), face);
    }
};

// OpenCASCADE heals each shape that it reads, to be fit for modelling. A picture needs less, so the
// searches for crossing edges and notches are left to heal_fully, and a solid may be inside out.
class quick_fix : public ShapeFix_Shape {
  public:
    quick_fix() {
        myFixSolid = new solid_fix_with_planar_curves;
        FixWireTool()->FixSelfIntersectionMode() = 0;
        FixWireTool()->FixNotchedEdgesMode() = 0;
        FixFaceTool()->FixIntersectingWiresMode() = 0;
        FixSolidTool()->FixShellOrientationMode() = 0;
        FixVertexTolMode() = 0;
    }
};

class quick_healing : public ShapeAlgo_ToolContainer {
    Handle(ShapeFix_Shape) FixShape() const override { return new quick_fix; }
};

void add_pieces(part &faces, const TopoDS_Shape &repaired, const part_face &original) {
    for (TopExp_Explorer piece(repaired, TopAbs_FACE); piece.More(); piece.Next()) {
        faces.push_back(original);
        faces.back().shape = TopoDS::Face(piece.Current());
    }
}

} // namespace

void choose_quick_healing() { ShapeAlgo::AlgoContainer()->SetToolContainer(new quick_healing); }

// A face that closes on itself is also halved, which spares the mesher its seam. Its neighbours
// take over the edges that are split.
void heal_fully(part &faces, bool (*needs_it)(const part_face &)) try {
    Handle(ShapeBuild_ReShape) changes = new ShapeBuild_ReShape;
    for (const part_face &face : faces) {
        if (!needs_it(face))
            continue;
        ShapeFix_Shape fix;
        fix.SetContext(changes);
        fix.Init(face.shape);
        fix.Perform();
        ShapeUpgrade_ShapeDivideClosed halves(fix.Shape());
        halves.SetContext(changes);
        halves.Perform(false);
    }
    part healed;
    for (const part_face &face : faces)
        add_pieces(healed, changes->Apply(face.shape), face);
    faces = std::move(healed);
} catch (const Standard_Failure &) {
    return; // they stay as they were, and are counted
}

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
            add_pieces(sewn, sewing.Modified(face.shape), face);
    faces = std::move(sewn);
}

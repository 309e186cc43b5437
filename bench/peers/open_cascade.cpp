/* usage: bench_open_cascade MODEL.stl OUT.svg
 * Draws a mesh's visible lines with OpenCASCADE's polygonal algorithm, from burin's direction.
 * That hides a shape's edges, and a mesh has none. So the mesh goes in as one face, and its
 * borders, folds and creases as that face's edges. */
#include <BRep_Builder.hxx>
#include <Bnd_Box2d.hxx>
#include <Geom_Line.hxx>
#include <Geom_Plane.hxx>
#include <HLRAlgo_EdgeIterator.hxx>
#include <HLRAlgo_EdgeStatus.hxx>
#include <HLRBRep_PolyAlgo.hxx>
#include <Poly_Connect.hxx>
#include <Precision.hxx>
#include <RWStl.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>
#include <TopoDS_Wire.hxx>

#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <vector>

namespace {

using mesh = Handle(Poly_Triangulation);

const gp_XYZ to_eye(1, -1, 1);

gp_XYZ normal_of(const mesh &model, int triangle) {
    const Poly_Triangle &corners = model->Triangle(triangle);
    const gp_XYZ first = model->Node(corners(1)).XYZ();
    return (model->Node(corners(2)).XYZ() - first) ^ (model->Node(corners(3)).XYZ() - first);
}

bool folds_or_bends(const gp_XYZ &one, const gp_XYZ &other) {
    const double crease_cosine = std::sqrt(3) / 2;
    return (one * to_eye < 0) != (other * to_eye < 0) ||
           one * other < crease_cosine * one.Modulus() * other.Modulus();
}

void add_edge(const mesh &model, int from, int to, TopoDS_Wire &wire) {
    const gp_Vec run(model->Node(from), model->Node(to));
    if (run.Magnitude() <= Precision::Confusion())
        return;
    const int nodes[] = {from, to};
    const double places[] = {0, run.Magnitude()};
    const BRep_Builder builder;
    TopoDS_Edge edge;
    builder.MakeEdge(edge, new Geom_Line(model->Node(from), run), Precision::Confusion());
    builder.Range(edge, places[0], places[1]);
    builder.UpdateEdge(edge, new Poly_PolygonOnTriangulation({*nodes, 1, 2}, {*places, 1, 2}),
                       model, TopLoc_Location());
    builder.Add(wire, edge);
}

TopoDS_Face face_with_edges(const mesh &model) {
    const BRep_Builder builder;
    const Poly_Connect links(model);
    TopoDS_Wire wire;
    builder.MakeWire(wire);
    for (int triangle = 1; triangle <= model->NbTriangles(); triangle++) {
        const Poly_Triangle &corners = model->Triangle(triangle);
        int across[3];
        links.Triangles(triangle, across[0], across[1], across[2]);
        for (int k = 0; k < 3; k++)
            if (across[k] == 0 ||
                (across[k] > triangle &&
                 folds_or_bends(normal_of(model, triangle), normal_of(model, across[k]))))
                add_edge(model, corners(k + 1), corners((k + 1) % 3 + 1), wire);
    }
    TopoDS_Face face;
    builder.MakeFace(face, new Geom_Plane(gp::XOY()), Precision::Confusion());
    builder.UpdateFace(face, model);
    builder.Add(face, wire);
    return face;
}

struct segment {
    gp_XY from, to;
};

void append_visible(segment whole, HLRAlgo_EdgeStatus &status, std::vector<segment> &visible) {
    const gp_XY run = whole.to - whole.from;
    HLRAlgo_EdgeIterator part;
    for (part.InitVisible(status); part.MoreVisible(); part.NextVisible()) {
        double from, to;
        float from_tolerance, to_tolerance;
        part.Visible(from, from_tolerance, to, to_tolerance);
        visible.push_back({whole.from + run * from, whole.from + run * to});
    }
}

gp_XY place_of(const HLRAlgo_Projector &view, const gp_XYZ &point) {
    gp_Pnt2d place;
    view.Project(point, place);
    return {place.X(), -place.Y()};
}

std::vector<segment> visible_lines(const TopoDS_Face &face) {
    const HLRAlgo_Projector view(gp_Ax2(gp::Origin(), to_eye, gp_Dir(1, 1, 0)));
    HLRBRep_PolyAlgo hider(face);
    hider.Projector(view);
    hider.Update();
    std::vector<segment> visible;
    for (hider.InitHide(); hider.MoreHide(); hider.NextHide()) {
        HLRAlgo_EdgeStatus status;
        TopoDS_Shape source;
        bool is_smooth, is_sewn, is_outline, is_inner;
        const auto &ends = hider.Hide(status, source, is_smooth, is_sewn, is_outline, is_inner);
        append_visible({place_of(view, ends.Pnt1), place_of(view, ends.Pnt2)}, status, visible);
    }
    return visible;
}

bool write_svg(const char *path, const std::vector<segment> &lines) {
    Bnd_Box2d bounds;
    for (const segment &line : lines) {
        bounds.Add(gp_Pnt2d(line.from));
        bounds.Add(gp_Pnt2d(line.to));
    }
    double left, top, right, bottom;
    bounds.Get(left, top, right, bottom);
    std::ofstream svg(path);
    svg << "<svg xmlns='http://www.w3.org/2000/svg' viewBox='" << left << ' ' << top << ' '
        << right - left << ' ' << bottom - top << "'><path stroke='black' stroke-width='0.2%' d='";
    for (const segment &line : lines)
        svg << 'M' << line.from.X() << ' ' << line.from.Y() << ' ' << line.to.X() << ' '
            << line.to.Y() << '\n';
    return static_cast<bool>(svg << "'/></svg>" << std::endl);
}

int fail(const char *cause) {
    std::cerr << "bench_open_cascade: " << cause << '\n';
    return EXIT_FAILURE;
}

} // namespace

int main(int count, char **words) {
    if (count != 3)
        return fail("give MODEL.stl OUT.svg");
    const mesh model = RWStl::ReadFile(words[1]);
    if (model.IsNull())
        return fail("cannot read the model");
    const std::vector<segment> lines = visible_lines(face_with_edges(model));
    if (lines.empty())
        return fail("no line was found");
    return write_svg(words[2], lines) ? EXIT_SUCCESS : fail("cannot write the drawing");
}

// From meshed faces to the host's arrays.
#include "read/solids/occt/reading.hpp"

#include <BRepAdaptor_Surface.hxx>
#include <BRep_Tool.hxx>
#include <OSD_Parallel.hxx>
#include <Poly_Triangulation.hxx>
#include <map>

namespace {

struct triangles {
    std::vector<double> points;
    std::vector<float> normals;
    std::vector<uint32_t> corners;
};

// A pole or an apex has no normal, so it takes that of a place just beside it, toward `inside`.
gp_Vec normal_at(const BRepAdaptor_Surface &surface, const gp_XY &place, const gp_XY &inside) {
    const double least_sine = 1e-7;
    for (double step : {0., 1e-4, 1e-2}) {
        gp_XY near = place + (inside - place) * step;
        gp_Pnt point;
        gp_Vec along_u, along_v;
        surface.D1(near.X(), near.Y(), point, along_u, along_v);
        gp_Vec normal = along_u ^ along_v;
        double longer = std::max(along_u.SquareMagnitude(), along_v.SquareMagnitude());
        if (normal.Magnitude() > least_sine * longer)
            return normal / normal.Magnitude();
    }
    return {};
}

void add_points(const TopoDS_Face &face, const Poly_Triangulation &mesh, const gp_Trsf &placement,
                triangles &out) {
    BRepAdaptor_Surface surface(face, false);
    double sign = face.Orientation() == TopAbs_REVERSED ? -1 : 1;
    gp_XY middle;
    for (int i = 1; i <= mesh.NbNodes(); i++)
        middle += mesh.UVNode(i).XY() / mesh.NbNodes();
    for (int i = 1; i <= mesh.NbNodes(); i++) {
        gp_Pnt point = mesh.Node(i).Transformed(placement);
        gp_Vec normal = normal_at(surface, mesh.UVNode(i).XY(), middle) * sign;
        for (int axis = 1; axis <= 3; axis++) {
            out.points.push_back(point.Coord(axis));
            out.normals.push_back(static_cast<float>(normal.Coord(axis)));
        }
    }
}

// Triangles with two corners on a pole are left out.
triangles triangles_of(const TopoDS_Face &face) {
    TopLoc_Location placement;
    Handle(Poly_Triangulation) mesh = BRep_Tool::Triangulation(face, placement);
    triangles out;
    if (mesh.IsNull())
        return out;
    add_points(face, *mesh, placement.Transformation(), out);
    auto coincide = [&](int a, int b) { return mesh->Node(a).SquareDistance(mesh->Node(b)) == 0; };
    for (int i = 1; i <= mesh->NbTriangles(); i++) {
        int a, b, c;
        mesh->Triangle(i).Get(a, b, c);
        if (face.Orientation() == TopAbs_REVERSED)
            std::swap(b, c);
        if (!coincide(a, b) && !coincide(b, c) && !coincide(c, a))
            for (int corner : {a, b, c})
                out.corners.push_back(static_cast<uint32_t>(corner - 1));
    }
    return out;
}

void append(triangles &all, const triangles &more) {
    for (uint32_t corner : more.corners)
        all.corners.push_back(corner + static_cast<uint32_t>(all.points.size() / 3));
    all.points.insert(all.points.end(), more.points.begin(), more.points.end());
    all.normals.insert(all.normals.end(), more.normals.begin(), more.normals.end());
}

void add_part(const part &faces, uint32_t instance_color, solid_host &host) {
    std::vector<triangles> pieces(faces.size());
    OSD_Parallel::For(0, static_cast<int>(faces.size()), [&](int face) {
        pieces[static_cast<size_t>(face)] = triangles_of(faces[static_cast<size_t>(face)].shape);
    });
    std::vector<uint32_t> numbers;
    std::vector<solid_surface> surfaces = find_surfaces(faces, numbers);
    std::vector<solid_face> runs;
    triangles all;
    for (size_t i = 0; i < faces.size(); i++) {
        bool keeps_color = faces[i].has_own_color || !instance_color;
        runs.push_back({static_cast<uint32_t>(pieces[i].corners.size() / 3), numbers[i],
                        keeps_color ? faces[i].color : instance_color});
        append(all, pieces[i]);
    }
    solid_part whole = {all.points.size() / 3, all.corners.size() / 3, runs.size(),
                        surfaces.size(),       all.points.data(),      surfaces.data(),
                        all.normals.data(),    all.corners.data(),     runs.data()};
    proceed(host.add_part(&host, &whole));
}

} // namespace

// Colours belong to a mesh, so an instance with a colour of its own needs another.
void hand_over(const assembly &model, solid_host &host) {
    std::map<std::pair<size_t, uint32_t>, uint32_t> numbers;
    for (const instance &placed : model.instances) {
        auto next = static_cast<uint32_t>(numbers.size());
        auto [entry, is_new] = numbers.insert({{placed.part, placed.color}, next});
        if (is_new)
            add_part(model.parts[placed.part], placed.color, host);
        double rows[3][4];
        for (int row = 0; row < 3; row++)
            for (int column = 0; column < 4; column++)
                rows[row][column] = placed.transform.Value(row + 1, column + 1);
        proceed(host.place_part(&host, entry->second, placed.name.c_str(), rows));
    }
}

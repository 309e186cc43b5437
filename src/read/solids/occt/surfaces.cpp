// The surface that each face lies on.
#include "read/solids/occt/reading.hpp"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Curve2d.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepLProp_SLProps.hxx>
#include <BRepTools.hxx>
#include <BRep_Tool.hxx>
#include <GeomAdaptor_SurfaceOfLinearExtrusion.hxx>
#include <GeomAdaptor_SurfaceOfRevolution.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_DataMapOfShapeInteger.hxx>
#include <TopoDS.hxx>
#include <numeric>

namespace {

solid_surface about(solid_surface_kind kind, const gp_Ax3 &frame, double radius = 0,
                    double minor_radius = 0, double angle = 0) {
    const gp_Pnt &origin = frame.Location();
    const gp_Dir &axis = frame.Direction();
    return {{origin.X(), origin.Y(), origin.Z()},
            {axis.X(), axis.Y(), axis.Z()},
            radius,
            minor_radius,
            angle * 180 / M_PI,
            kind};
}

solid_surface elementary(const Adaptor3d_Surface &surface) {
    switch (surface.GetType()) {
    case GeomAbs_Plane:
        return about(SOLID_PLANE, surface.Plane().Position());
    case GeomAbs_Cylinder:
        return about(SOLID_CYLINDER, surface.Cylinder().Position(), surface.Cylinder().Radius());
    case GeomAbs_Cone:
        return about(SOLID_CONE, surface.Cone().Position(), surface.Cone().RefRadius(), 0,
                     surface.Cone().SemiAngle());
    case GeomAbs_Sphere:
        return about(SOLID_SPHERE, surface.Sphere().Position(), surface.Sphere().Radius());
    case GeomAbs_Torus:
        return about(SOLID_TORUS, surface.Torus().Position(), surface.Torus().MajorRadius(),
                     surface.Torus().MinorRadius());
    default:
        return {};
    }
}

// IGES has most cylinders, cones and tori as lines and arcs that are turned or drawn out.
solid_surface surface_of(const TopoDS_Face &face) try {
    BRepAdaptor_Surface surface(face, false);
    if (surface.GetType() == GeomAbs_SurfaceOfRevolution)
        return elementary(
            GeomAdaptor_SurfaceOfRevolution(surface.BasisCurve(), surface.AxeOfRevolution()));
    if (surface.GetType() == GeomAbs_SurfaceOfExtrusion)
        return elementary(
            GeomAdaptor_SurfaceOfLinearExtrusion(surface.BasisCurve(), surface.Direction()));
    return elementary(surface);
} catch (const Standard_Failure &) {
    return {};
}

struct side {
    gp_Vec normal, curvature; // the latter across the edge, toward its centre
};

side side_of(const TopoDS_Edge &edge, const TopoDS_Face &face, double along) {
    BRepAdaptor_Curve2d trace(edge, face);
    double at = trace.FirstParameter() + along * (trace.LastParameter() - trace.FirstParameter());
    gp_Pnt2d place = trace.Value(at);
    BRepLProp_SLProps local(BRepAdaptor_Surface(face, false), place.X(), place.Y(), 2, 1e-9);
    gp_Vec normal = local.Normal();
    // The sides bend alike along the edge, so their mean curvatures differ only by that across it.
    return {normal, normal * local.MeanCurvature()};
}

// Whether neither the slope nor the curvature changes there, as between the halves of a tube.
bool continues_across(const TopoDS_Edge &edge, const TopoDS_Face &first,
                      const TopoDS_Face &second) try {
    const double most_bend = 2e-3, most_change = 0.02, flat = 1e-6;
    for (double along : {0.1, 0.5, 0.9}) {
        side a = side_of(edge, first, along), b = side_of(edge, second, along);
        if (a.normal.CrossMagnitude(b.normal) > most_bend ||
            (a.curvature - b.curvature).Magnitude() > most_change * a.curvature.Magnitude() + flat)
            return false;
    }
    return true;
} catch (const Standard_Failure &) {
    return false;
}

uint32_t root_of(std::vector<uint32_t> &parents, uint32_t face) {
    while (parents[face] != face)
        face = parents[face] = parents[parents[face]];
    return face;
}

} // namespace

// The scene itself sees which elementary surfaces coincide. Of free forms it cannot, so those that
// continue each other get one number here.
std::vector<solid_surface> find_surfaces(const part &faces, std::vector<uint32_t> &numbers) {
    std::vector<solid_surface> surfaces;
    numbers.resize(faces.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    TopTools_DataMapOfShapeInteger first_faces;
    for (uint32_t face = 0; face < faces.size(); face++) {
        surfaces.push_back(surface_of(faces[face].shape));
        if (surfaces[face].kind != SOLID_FREE_FORM)
            continue;
        for (TopExp_Explorer edges(faces[face].shape, TopAbs_EDGE); edges.More(); edges.Next()) {
            const TopoDS_Edge &edge = TopoDS::Edge(edges.Current());
            if (!first_faces.IsBound(edge))
                first_faces.Bind(edge, static_cast<int>(face));
            auto other = static_cast<uint32_t>(first_faces(edge));
            if (other != face && continues_across(edge, faces[other].shape, faces[face].shape))
                numbers[root_of(numbers, face)] = root_of(numbers, other);
        }
    }
    for (uint32_t face = 0; face < faces.size(); face++)
        numbers[face] = root_of(numbers, face);
    return surfaces;
}

// From a document's tree of labels to parts and their instances.
#include "read/solids/occt/reading.hpp"

#include <NCollection_DataMap.hxx>
#include <Quantity_ColorRGBA.hxx>
#include <TDF_LabelMapHasher.hxx>
#include <TDataStd_Name.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_IndexedMapOfShape.hxx>
#include <TopoDS.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>
#include <algorithm>
#include <cmath>

namespace {

using shapes = XCAFDoc_ShapeTool;

struct walk {
    solid_host &host;
    Handle(XCAFDoc_ColorTool) colors;
    NCollection_DataMap<TDF_Label, size_t, TDF_LabelMapHasher> part_numbers;
    assembly found;
};

uint32_t color_of(const walk &state, const TDF_Label &label) {
    Quantity_ColorRGBA color;
    if (!state.colors->GetColor(label, XCAFDoc_ColorSurf, color) &&
        !state.colors->GetColor(label, XCAFDoc_ColorGen, color))
        return 0;
    double channels[4] = {0, 0, 0, color.Alpha() > 0.002 ? color.Alpha() : 1};
    color.GetRGB().Values(channels[0], channels[1], channels[2], Quantity_TOC_sRGB);
    uint32_t packed = 0;
    for (double channel : channels)
        packed =
            packed << 8 | static_cast<uint32_t>(std::lround(255 * std::clamp(channel, 0., 1.)));
    return packed;
}

std::string name_of(const TDF_Label &label, const std::string &otherwise) {
    Handle(TDataStd_Name) name;
    if (!label.FindAttribute(TDataStd_Name::GetID(), name) || name->Get().IsEmpty())
        return otherwise;
    return TCollection_AsciiString(name->Get()).ToCString();
}

TDF_Label definition_of(const TDF_Label &label) {
    TDF_Label referred = label;
    shapes::GetReferredShape(label, referred);
    return referred;
}

template <typename action>
void for_faces_in(const TopoDS_Shape &shape, const TopTools_IndexedMapOfShape &all, part &faces,
                  action act) {
    for (TopExp_Explorer face(shape, TopAbs_FACE); face.More(); face.Next())
        if (int number = all.FindIndex(face.Current()))
            act(faces[static_cast<size_t>(number - 1)]);
}

// Bodies come before shells and faces, so that the most particular style stays.
void apply_styles(const walk &state, const TDF_Label &label, const TopTools_IndexedMapOfShape &all,
                  part &faces) {
    TDF_LabelSequence found;
    shapes::GetSubShapes(label, found);
    std::vector<TDF_Label> styled(found.begin(), found.end());
    std::stable_sort(styled.begin(), styled.end(), [](const TDF_Label &a, const TDF_Label &b) {
        return shapes::GetShape(a).ShapeType() < shapes::GetShape(b).ShapeType();
    });
    for (const TDF_Label &piece : styled) {
        TopoDS_Shape shape = shapes::GetShape(piece);
        uint32_t color = color_of(state, piece);
        bool is_visible = state.colors->IsVisible(piece);
        for_faces_in(shape, all, faces, [&](part_face &face) {
            if (!is_visible)
                face.shape.Nullify();
            if (color)
                face.color = color, face.has_own_color = shape.ShapeType() == TopAbs_FACE;
        });
    }
}

part faces_of(walk &state, const TDF_Label &label) {
    TopoDS_Shape shape = shapes::GetShape(label);
    TopTools_IndexedMapOfShape all;
    TopExp::MapShapes(shape, TopAbs_FACE, all);
    part faces;
    uint32_t color = color_of(state, definition_of(label));
    for (int i = 1; i <= all.Extent(); i++)
        faces.push_back({TopoDS::Face(all(i)), color});
    for (TopExp_Explorer solid(shape, TopAbs_SOLID); solid.More(); solid.Next())
        for_faces_in(solid.Current(), all, faces, [](part_face &face) { face.is_in_solid = true; });
    for (TopExp_Explorer curve(shape, TopAbs_EDGE, TopAbs_FACE); curve.More(); curve.Next())
        state.host.skipped_curves++;
    apply_styles(state, label, all, faces);
    auto is_hidden = [](const part_face &face) { return face.shape.IsNull(); };
    faces.erase(std::remove_if(faces.begin(), faces.end(), is_hidden), faces.end());
    return faces;
}

// The faces of `pieces` are one part, which is known by `key`.
void add_instance(walk &state, const TDF_Label &key, const std::vector<TDF_Label> &pieces,
                  instance placed) {
    if (!state.part_numbers.Find(key, placed.part)) {
        part faces;
        for (const TDF_Label &piece : pieces)
            for (const part_face &face : faces_of(state, piece))
                faces.push_back(face);
        placed.part = state.found.parts.size();
        state.part_numbers.Bind(key, placed.part);
        state.found.parts.push_back(std::move(faces));
    }
    if (!state.found.parts[placed.part].empty())
        state.found.instances.push_back(std::move(placed));
}

void visit(walk &state, const TDF_Label &label, instance placed, size_t depth);

// IGES lists most bodies face by face. Such faces together make one part.
void visit_children(walk &state, const TDF_Label &parent, const TDF_LabelSequence &children,
                    const instance &placed, size_t depth) {
    std::vector<TDF_Label> lone_faces;
    for (const TDF_Label &child : children) {
        TopoDS_Shape shape = shapes::GetShape(child);
        if (shape.IsNull() || !state.colors->IsVisible(child))
            continue;
        if (shape.ShapeType() == TopAbs_FACE)
            lone_faces.push_back(child);
        else
            visit(state, child, placed, depth);
    }
    if (!lone_faces.empty())
        add_instance(state, parent, lone_faces, placed);
}

// A part's own name is better than its instance's, which is mostly a serial number.
void visit(walk &state, const TDF_Label &label, instance placed, size_t depth) {
    proceed(state.host.enter_node(&state.host, depth));
    placed.name = name_of(label, placed.name);
    TDF_Label referred;
    TDF_LabelSequence children;
    if (!state.colors->IsVisible(label))
        return;
    if (shapes::GetReferredShape(label, referred)) {
        placed.transform *= shapes::GetLocation(label).Transformation();
        placed.color = placed.color ? placed.color : color_of(state, label);
        visit(state, referred, placed, depth);
    } else if (shapes::GetComponents(label, children)) {
        visit_children(state, label, children, placed, depth + 1);
    } else {
        add_instance(state, label, {label}, placed);
    }
}

} // namespace

assembly collect_parts(const Handle(TDocStd_Document) & document, solid_host &host) {
    walk state = {host, XCAFDoc_DocumentTool::ColorTool(document->Main()), {}, {}};
    TDF_LabelSequence roots;
    XCAFDoc_DocumentTool::ShapeTool(document->Main())->GetFreeShapes(roots);
    visit_children(state, document->Main(), roots, {}, 0);
    for (part &faces : state.found.parts)
        sew_loose_faces(faces);
    return std::move(state.found);
}

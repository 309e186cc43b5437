// OpenCASCADE reads what it can of a damaged file, and only keeps notes of the rest.
#include "read/solids/occt/reading.hpp"

#include <Interface_Check.hxx>
#include <Interface_InterfaceModel.hxx>
#include <StepGeom_GeometricRepresentationItem.hxx>
#include <StepShape_TopologicalRepresentationItem.hxx>
#include <TCollection_HAsciiString.hxx>
#include <Transfer_Binder.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>

static std::string label_of(const XSControl_Reader &reader,
                            const Handle(Standard_Transient) & entity) {
    return reader.Model()->StringLabel(entity)->ToCString();
}

// Not a product, whose shape may be in another file, nor a note or a dimension.
static bool is_shape(const Handle(Standard_Transient) & entity) {
    std::string type = entity->DynamicType()->Name();
    auto starts = [&](const char *start) { return type.rfind(start, 0) == 0; };
    return entity->IsKind(STANDARD_TYPE(StepShape_TopologicalRepresentationItem)) ||
           (entity->IsKind(STANDARD_TYPE(StepGeom_GeometricRepresentationItem)) &&
            !starts("StepVisual")) ||
           starts("IGESGeom") || starts("IGESSolid");
}

// Sound files often have slips in their headers and notes, which change no picture.
void check_syntax(const XSControl_Reader &reader, solid_host &host) {
    const Handle(Interface_InterfaceModel) model = reader.Model();
    if (!model->GlobalCheck()->HasFailed())
        return;
    for (int i = 1; i <= model->NbEntities(); i++)
        if (model->Check(i, true)->HasFailed() && is_shape(model->Value(i)))
            throw std::runtime_error("the file is damaged: " + label_of(reader, model->Value(i)) +
                                     " is garbled, or refers to what is garbled or missing");
    std::string fault = model->GlobalCheck()->CFail(1);
    proceed(host.warn(&host, ("part of the file cannot be read: " + fault).c_str()));
}

void warn_of_lost_entities(const XSControl_Reader &reader, solid_host &host) {
    const auto &process = reader.WS()->TransferReader()->TransientProcess();
    std::vector<Handle(Standard_Transient)> lost;
    for (int i = 1; !process.IsNull() && i <= process->NbMapped(); i++) {
        Handle(Transfer_Binder) outcome = process->MapItem(i);
        if (!outcome.IsNull() && !outcome->HasResult() && outcome->Check()->HasFailed() &&
            is_shape(process->Mapped(i)))
            lost.push_back(process->Mapped(i));
    }
    if (lost.empty())
        return;
    std::string text = "faces may be missing, since " + std::to_string(lost.size()) +
                       " entities make no sense; the first is " + label_of(reader, lost[0]);
    proceed(host.warn(&host, text.c_str()));
}

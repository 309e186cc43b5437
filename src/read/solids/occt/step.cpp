#include "read/solids/occt/reading.hpp"

#include <Interface_InterfaceModel.hxx>
#include <Interface_Protocol.hxx>
#include <STEPCAFControl_Controller.hxx>
#include <STEPCAFControl_Reader.hxx>
#include <Standard_ArrayStreamBuffer.hxx>
#include <StepSelect_WorkLibrary.hxx>
#include <set>

namespace {

// An assembly may name other files. OpenCASCADE would open any path; this has the host do it.
class hosted_files : public StepSelect_WorkLibrary {
  public:
    explicit hosted_files(solid_host &given) : host(given) {}

    int ReadFile(const char *name, Handle(Interface_InterfaceModel) & model,
                 const Handle(Interface_Protocol) & protocol) const override {
        // The reader remembers each file that it has finished, so a second call is a circle.
        if (!opened.insert(name).second)
            throw std::runtime_error("the file is damaged: its assembly contains itself");
        solid_bytes file;
        proceed(host.open(&host, name, &file));
        Standard_ArrayStreamBuffer buffer(file.start, file.count);
        std::istream stream(&buffer);
        if (ReadStream(name, stream, model, protocol) != 0)
            throw std::runtime_error("the file \"" + std::string(name) + "\" is damaged");
        return 0;
    }

  private:
    solid_host &host;
    mutable std::set<std::string> opened;
};

class hosted_controller : public STEPCAFControl_Controller {
  public:
    explicit hosted_controller(solid_host &host) { myAdaptorLibrary = new hosted_files(host); }
    DEFINE_STANDARD_RTTI_INLINE(hosted_controller, STEPCAFControl_Controller)
};

} // namespace

void read_step(solid_bytes file, solid_host &host, Handle(TDocStd_Document) & document) {
    STEPCAFControl_Controller::Init();
    Handle(hosted_controller) controller = new hosted_controller(host);
    controller->AutoRecord();
    choose_quick_healing();
    static STEPCAFControl_Reader reader;
    reader.SetLayerMode(false);
    reader.SetPropsMode(false);
    reader.SetGDTMode(false);
    reader.SetMatMode(false);
    reader.SetViewMode(false);
    Standard_ArrayStreamBuffer buffer(file.start, file.count);
    std::istream stream(&buffer);
    if (reader.ChangeReader().ReadStream("", stream) != IFSelect_RetDone)
        throw std::runtime_error("the file is damaged: it does not follow the syntax of STEP");
    check_syntax(reader.Reader(), host);
    reader.Transfer(document);
    warn_of_lost_entities(reader.Reader(), host);
}

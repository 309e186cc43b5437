#include "read/solids/occt/reading.hpp"

#include <Message.hxx>
#include <Message_Messenger.hxx>
#include <OSD_Parallel.hxx>
#include <OSD_ThreadPool.hxx>
#include <Standard_OutOfMemory.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>

static const char out_of_memory[] = "OpenCASCADE ran out of memory; the file is damaged, or needs "
                                    "a higher --max-unpacked-bytes";

static void read_and_mesh(const solid_request &request, solid_host &host) {
    Message::DefaultMessenger()->ChangePrinters().Clear();
    OSD_Parallel::SetUseOcctThreads(true);
    OSD_ThreadPool::DefaultPool(request.threads);
    XCAFDoc_ShapeTool::SetAutoNaming(false);
    // Static, so that no time goes on taking them apart before the process ends.
    static Handle(TDocStd_Document) document = new TDocStd_Document("BinXCAF");
    static assembly model;
    XCAFDoc_DocumentTool::Set(document->Main());
    XCAFDoc_DocumentTool::SetLengthUnit(document, 1, UnitsMethods_LengthUnit_Millimeter);
    (request.format == SOLID_STEP ? read_step : read_iges)(request.file, host, document);
    model = collect_parts(document, host);
    mesh_parts(model, host);
    hand_over(model, host);
}

void burin_solids_read(const solid_request *request, solid_host *host) {
    try {
        read_and_mesh(*request, *host);
    } catch (const host_stopped &) {
        return;
    } catch (const Standard_OutOfMemory &) {
        host->refuse(host, out_of_memory);
    } catch (const std::bad_alloc &) {
        host->refuse(host, out_of_memory);
    } catch (const Standard_Failure &failure) {
        std::string reason = "the file is damaged: OpenCASCADE stopped with ";
        host->refuse(host, (reason + failure.DynamicType()->Name()).c_str());
    } catch (const std::exception &fault) {
        host->refuse(host, fault.what());
    }
}

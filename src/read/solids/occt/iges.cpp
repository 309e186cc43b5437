#include "read/solids/occt/reading.hpp"

#include <IGESCAFControl_Reader.hxx>
#include <sys/mman.h>
#include <unistd.h>

// This reader takes only a path, and the model may have come from a pipe or an archive.
static std::string path_to(solid_bytes file) {
    int descriptor = memfd_create("model", 0);
    for (size_t done = 0; done < file.count;) {
        ssize_t written = write(descriptor, file.start + done, file.count - done);
        if (written < 0)
            throw std::bad_alloc();
        done += static_cast<size_t>(written);
    }
    return "/proc/self/fd/" + std::to_string(descriptor);
}

void read_iges(solid_bytes file, solid_host &host, Handle(TDocStd_Document) & document) {
    static IGESCAFControl_Reader reader;
    reader.SetReadVisible(true);
    reader.SetLayerMode(false);
    if (reader.ReadFile(path_to(file).c_str()) != IFSelect_RetDone)
        throw std::runtime_error("the file is damaged: it does not follow the syntax of IGES");
    reader.Transfer(document);
    warn_of_lost_entities(reader, host);
}

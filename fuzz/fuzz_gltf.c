/* glTF 2. Version 1 is Assimp's to read. */
#include "harness.h"
#include "read/formats.h"

static burin_status read_version_2(reader *model) { return gltf_2_read(model, &(bool){false}); }

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_reader(read_version_2, data, size, NULL);
    return 0;
}

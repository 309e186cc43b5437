/* The checks and the rewriting that a glTF file gets before Assimp sees it. */
#include "harness.h"
#include "read/assimp/gltf.h"

static burin_status prepare(reader *model) {
    byte_array floats = {0};
    burin_status status = gltf_prepare(model, &floats, &(double){0});
    ARRAY_FREE(&floats);
    return status;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_reader(prepare, data, size, NULL);
    return 0;
}

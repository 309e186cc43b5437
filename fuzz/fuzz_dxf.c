#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_reader(dxf_read, data, size, NULL);
    return 0;
}

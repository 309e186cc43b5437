#include "read/codecs/codecs.h"

/* TGA has no signature, but few values are allowed in its header. */
static bool is_tga(span bytes) {
    enum { HAS_PALETTE = 1, KIND = 2, DEPTH = 16, HEADER_BYTES = 18, RUN_LENGTHS = 8 };
    if (span_size(bytes) < HEADER_BYTES)
        return false;
    const uint8_t *header = (const uint8_t *)bytes.at;
    int kind = header[KIND] & ~RUN_LENGTHS, depth = header[DEPTH];
    return header[HAS_PALETTE] <= 1 && kind >= 1 && kind <= 3 &&
           (depth == 8 || depth == 15 || depth == 16 || depth == 24 || depth == 32);
}

image_codec *codec_for(span bytes) {
    return span_starts(bytes, "\x89PNG")               ? decode_png
           : span_starts(bytes, "\xff\xd8")            ? decode_jpeg
           : span_starts(bytes, "RIFF")                ? decode_webp
           : span_starts(bytes, "BM") || is_tga(bytes) ? decode_tga_or_bmp
                                                       : NULL;
}

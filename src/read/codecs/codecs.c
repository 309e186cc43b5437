#include "read/codecs/codecs.h"

image_codec *codec_for(span bytes) {
    return span_starts(bytes, "\x89PNG")    ? decode_png
           : span_starts(bytes, "\xff\xd8") ? decode_jpeg
           : span_starts(bytes, "RIFF")     ? decode_webp
                                            : NULL;
}

/* The image libraries, behind one signature. */
#ifndef READ_CODECS_CODECS_H
#define READ_CODECS_CODECS_H

#include "burin/context.h"
#include "read/text.h"

typedef struct bitmap {
    uint32_t width, height;
    burin_color *pixels;
} bitmap;

/* Sets the size, and decodes too if `pixels` is not NULL. Gives BURIN_ERROR_FORMAT, with no
 * message, if the image is damaged. Without its library it gives BURIN_ERROR_UNSUPPORTED, and a
 * message that starts with CODEC_FAILURE, to follow the texture's name. */
typedef burin_status image_codec(burin_context *context, span bytes, bitmap *image);
#define CODEC_FAILURE "cannot be read"

image_codec decode_png, decode_jpeg, decode_webp, decode_tga_or_bmp;

/* By content; NULL for a kind that is not read. */
image_codec *codec_for(span bytes);

#endif

/* Pixels to files, a band of rows at a time. */
#ifndef BURIN_WRITE_IMAGE_H
#define BURIN_WRITE_IMAGE_H

#include "output.h"
#include "pixels.h"

typedef struct burin_image_writer burin_image_writer;

typedef enum burin_image_format {
    BURIN_IMAGE_PNG,
    BURIN_IMAGE_JPEG, /* has no alpha */
    BURIN_IMAGE_WEBP, /* at most 16383 pixels a side; held whole in memory */
    BURIN_IMAGE_GIF,  /* 255 colours a frame; each frame is held whole in memory */
    BURIN_IMAGE_RGBA, /* raw burin_color, top row first */
    BURIN_IMAGE_NPY   /* a NumPy array of the values; several frames add a first axis */
} burin_image_format;

/* The buffers of a burin_target. In any format but NPY, a data pass becomes a picture to look at:
 * depth from white, near, to dark grey; shadow black on white; a normal's x, y and z as red, green
 * and blue; a colour for each face or object; open sky white. Empty pixels are black. */
typedef enum burin_pass {
    BURIN_PASS_COLOR,
    BURIN_PASS_DEPTH,
    BURIN_PASS_SHADOW,
    BURIN_PASS_NORMAL,
    BURIN_PASS_FACE,
    BURIN_PASS_OBJECT,
    BURIN_PASS_SKY,
    BURIN_PASS_SUN_HOURS
} burin_pass;

/* The bytes of one pixel; 0 for an unknown pass. */
BURIN_API size_t burin_pass_bytes(burin_pass pass);
/* The type of a pixel's values, as NumPy spells it: "u1", "u4" or "f4"; and how many it has. NULL
 * and 0 for an unknown pass. */
BURIN_API const char *burin_pass_type(burin_pass pass);
BURIN_API int burin_pass_channels(burin_pass pass);
/* The field of `target` that takes the pass; NULL for an unknown one. */
BURIN_API burin_buffer *burin_target_buffer(burin_target *target, burin_pass pass);

typedef struct burin_image_options {
    size_t size;
    burin_image_format format;
    burin_pass pass;
    int width, height;
    int frames;                   /* more than one: GIF, RGBA and NPY */
    int quality;                  /* JPEG and WebP: 1 to 100, where WebP is lossless */
    bool alpha;                   /* PNG, WebP and GIF: keep it */
    bool one_bit;                 /* PNG: store each pixel as black or white, whichever is nearer */
    double frames_per_second;     /* GIF, which counts in hundredths and plays at most 50 */
    double depth_near, depth_far; /* the ends of the grey scale in a picture of depth */
    /* PNG of depth: if above 0, it has 16 bits of depth times this, rounded. That is 0 where empty,
     * and, with a warning, where it does not fit. */
    double depth_scale;
    double most_hours;    /* the light end of the colour scale in a picture of sun-hours */
    double dots_per_inch; /* PNG and JPEG state it, unless it is 0 */
} burin_image_options;
BURIN_DEFAULTS(burin_image_options, burin_image_defaults)

/* The rows must come through the same context, and `output` must outlast them. */
BURIN_API burin_status burin_image_writer_create(burin_context *context, burin_output *output,
                                                 const burin_image_options *options,
                                                 burin_image_writer **writer);
/* The next `count` rows of the present frame. The last row of the last frame completes the image,
 * and the output can then be committed. After a failure the writer can only be destroyed. */
BURIN_API burin_status burin_image_writer_add_rows(burin_context *context,
                                                   burin_image_writer *writer, burin_buffer rows,
                                                   int count);
BURIN_API void burin_image_writer_destroy(burin_image_writer *writer);

/* A whole image at once. With several frames, each one's rows follow those of the one before. */
BURIN_API burin_status burin_write_image(burin_context *context, burin_output *output,
                                         burin_buffer pixels, const burin_image_options *options);

#endif

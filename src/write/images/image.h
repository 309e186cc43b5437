/* What the image writer and its encoders share. */
#ifndef WRITE_IMAGES_IMAGE_H
#define WRITE_IMAGES_IMAGE_H

#include "base/array.h"
#include "base/library.h"
#include "burin/write_image.h"

typedef struct image_rows {
    const uint8_t *first;
    size_t stride;
    size_t count;
} image_rows;

static inline const uint8_t *image_row(image_rows rows, size_t index) {
    return rows.first + index * rows.stride;
}

typedef struct image_encoder {
    const char *name;
    int longest_side;
    bool holds_frames;
    bool holds_values; /* takes any pass as it is; the others take burin_color */
    bool whole_frames; /* `encode` is given a packed frame at a time */
    size_t state_size;
    /* All but `encode` may be NULL. `release` may meet a state that is still all zeros. */
    burin_status (*begin)(burin_image_writer *writer);
    burin_status (*encode)(burin_image_writer *writer, image_rows rows);
    burin_status (*finish)(burin_image_writer *writer);
    void (*release)(void *state);
} image_encoder;

extern const image_encoder png_encoder, jpeg_encoder, webp_encoder, gif_encoder, rgba_encoder,
    npy_encoder;

struct burin_image_writer {
    burin_image_options options;
    burin_context *context;
    burin_output *output;
    const image_encoder *encoder;
    void *state;
    burin_status delivery;     /* of the latest image_deliver */
    int frame, row;            /* the next to be written */
    ARRAY(burin_color) colors; /* a frame being gathered, or a band of a pass made visible */
    size_t unfit_depths;
};

/* LIBRARY_BIND, for an encoder. */
#define IMAGE_BIND(name, writer, table)                                                            \
    LIBRARY_BIND(name, (writer)->context, burin_output_name((writer)->output), table)

/* For a codec library's write callback: false if the output failed. */
bool image_deliver(burin_image_writer *writer, const void *bytes, size_t count);
/* The status for a codec library's failure: the output's, or else a lack of memory. */
burin_status image_failure(burin_image_writer *writer);

/* One row of `options->pass` as colours. */
void pass_colors(const burin_image_options *options, const uint8_t *row, burin_color *colors);
/* One row of depth in 16 bits, with the high byte as red and the low one as green. Gives the number
 * of values that did not fit. */
size_t depth_samples(const burin_image_options *options, const uint8_t *row, burin_color *samples);

#endif

#include "drawing/text/layout.h"

#include "base/angles.h"
#include "base/utf8.h"
#include "drawing/text/font.h"

/* In font units. */
typedef struct text_extent {
    double width, bottom, top;
} text_extent;

static text_extent extent_of(const char *string) {
    text_extent all = {.top = FONT_CAP_HEIGHT};
    while (*string) {
        const font_glyph *glyph = font_glyph_of(utf8_next(&string));
        all = (text_extent){all.width + glyph->advance, lesser(all.bottom, glyph->bottom),
                            greater(all.top, glyph->top)};
    }
    return all;
}

double text_width(const char *string, double height) {
    return extent_of(string).width * height / FONT_CAP_HEIGHT;
}

text_frame text_frame_of(const burin_text *text) {
    vec2 way = vec2_scale(vec2_at_angle(text->angle), text->height / FONT_CAP_HEIGHT);
    text_frame frame = {text->place, {way.x, -way.y}, {-way.y, -way.x}};
    frame.origin =
        text_frame_point(frame, -text_aligned_share(text) * extent_of(text->string).width,
                         (int)text->vertical_align * (FONT_CAP_HEIGHT / -2.0));
    return frame;
}

vec2 text_baseline_point(const burin_text *text, double share) {
    return text_frame_point(text_frame_of(text), share * extent_of(text->string).width, 0);
}

text_box text_box_of(const burin_text *text) {
    text_frame frame = text_frame_of(text);
    text_extent ink = extent_of(text->string);
    text_box found = {.corners = {text_frame_point(frame, 0, ink.bottom),
                                  text_frame_point(frame, ink.width, ink.bottom),
                                  text_frame_point(frame, ink.width, ink.top),
                                  text_frame_point(frame, 0, ink.top)}};
    found.low = found.high = found.corners[0];
    for (int i = 1; i < 4; i++) {
        found.low = vec2_min(found.low, found.corners[i]);
        found.high = vec2_max(found.high, found.corners[i]);
    }
    return found;
}

double text_font_size(const burin_text *text) { return text->height * FONT_EM / FONT_CAP_HEIGHT; }

#include "drawing/text/layout.h"

#include "base/angles.h"
#include "base/utf8.h"

double text_width(const char *string, double height) {
    double width = 0;
    for (; *string; utf8_next(&string))
        width += 0.81 * height;
    return width;
}

static vec2 point_in_text(const burin_text *text, double share, double rise) {
    vec2 way = vec2_at_angle(text->angle), along = {way.x, -way.y}, up = {-way.y, -way.x};
    double run = (share - text_aligned_share(text)) * text_width(text->string, text->height);
    return vec2_step(vec2_step(text->place, along, run), up,
                     (rise - text->vertical_align / 2.0) * text->height);
}

vec2 text_baseline_point(const burin_text *text, double share) {
    return point_in_text(text, share, 0);
}

text_box text_box_of(const burin_text *text) {
    text_box found = {.corners = {point_in_text(text, 0, 0), point_in_text(text, 1, 0),
                                  point_in_text(text, 1, 1), point_in_text(text, 0, 1)}};
    found.low = found.high = found.corners[0];
    for (int i = 1; i < 4; i++) {
        found.low = vec2_min(found.low, found.corners[i]);
        found.high = vec2_max(found.high, found.corners[i]);
    }
    return found;
}

double text_font_size(const burin_text *text) { return text->height / 0.688; }

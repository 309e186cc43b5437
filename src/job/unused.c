#include "job/unused.h"

#include "base/context.h"
#include "drawing/drawing.h"
#include "job/options/resolve.h"
#include "job/options/table.h"

#include <string.h>

static void warn(burin_context *context, const settings *asked, const option_id *ids,
                 const char *reason) {
    for (; *ids != OPTION_NONE; ids++) {
        const option_row *row = &option_rows[*ids];
        if (given_by_caller(asked, *ids) && !option_is_idle(asked, *ids) &&
            !(row->neutral && strcmp(asked->options[*ids].text, row->neutral) == 0))
            context_warn(context, "--%s does nothing here; %s", row->name, reason);
    }
}

static void warn_of_hatching(burin_context *context, const settings *asked) {
    bool is_filled = asked->fills & (FILL_SHADOW | FILL_FACES);
    if (is_filled && !given(asked, OPTION_HATCH) && !given(asked, OPTION_SECTION))
        warn(context, asked, OPTIONS(OPTION_HATCH_ANGLE, OPTION_HATCH_SPACING),
             "a fill takes the place of hatching, unless --hatch asks for both");
    else if (given_by_caller(asked, OPTION_HATCH) &&
             (asked->draw.hatch == BURIN_HATCH_SURFACE || asked->draw.hatch == BURIN_HATCH_STIPPLE))
        warn(context, asked, OPTIONS(OPTION_HATCH_ANGLE), "it is for --hatch shadow and tone");
}

/* A plotter's formats use a colour only to rule a fill, and a width only to size dashes or, at 0,
 * to leave a layer out. */
static void warn_of_pens(burin_context *context, const settings *asked) {
    bool uses_color = false, uses_width = asked->draw.hidden || given(asked, OPTION_PEN_DASH);
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++) {
        bool has_color = asked->pen_colors.given & 1U << layer;
        bool has_width = asked->pen_widths.given & 1U << layer;
        uses_color |= has_color && (layer_is_filled(layer) || asked->pen_colors.of[layer].a == 0);
        uses_width |=
            has_width && (layer_is_filled(layer) || asked->pen_widths.of[layer].value == 0);
    }
    static const char reason[] = "the plotter's pen decides that, and --pen-number picks the pen";
    if (!uses_color)
        warn(context, asked, OPTIONS(OPTION_PEN_COLOR), reason);
    if (!uses_width)
        warn(context, asked, OPTIONS(OPTION_PEN_WIDTH), reason);
}

static void warn_of_drawing(burin_context *context, const settings *asked) {
    if (asked->traits & TRAIT_VECTOR && asked->look == LOOK_INK)
        warn(context, asked, OPTIONS(OPTION_LOOK),
             "a vector format holds a drawing, which --style ink makes like that look");
    if (asked->render.method == BURIN_METHOD_PAINTER) {
        warn(context, asked,
             OPTIONS(OPTION_SHADOWS, OPTION_MERGE_FLUSH, OPTION_HATCH, OPTION_HATCH_ANGLE,
                     OPTION_HATCH_SPACING),
             "--method painter draws only whole faces");
        return;
    }
    warn_of_hatching(context, asked);
    if (!(asked->fills & FILL_FACES))
        warn(context, asked, OPTIONS(OPTION_COLOR), "a drawing's faces show it with --fill faces");
    if (file_formats[asked->format].traits & TRAIT_PLOTTED)
        warn_of_pens(context, asked);
}

void warn_of_unused_options(burin_context *context, const settings *asked) {
    if (asked->traits & TRAIT_DRAWING)
        warn_of_drawing(context, asked);
    if (asked->traits & TRAIT_INK && !(asked->traits & TRAIT_DATA) &&
        asked->render.method != BURIN_METHOD_ZBUFFER)
        warn(context, asked, OPTIONS(OPTION_METHOD), "the lines of --look ink are always exact");
    if (given(asked, OPTION_FRAMES))
        return;
    warn(context, asked, OPTIONS(OPTION_EXPLODE_FROM), "it needs --frames to move in");
    warn(context, asked, OPTIONS(OPTION_ORBIT, OPTION_LIGHT_ORBIT),
         "without --frames there is only the first frame, which is not turned");
}

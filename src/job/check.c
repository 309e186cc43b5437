#include "job/check.h"

#include "base/context.h"
#include "job/options/resolve.h"
#include "job/options/table.h"
#include "job/page.h"
#include "job/sun_times.h"
#include "job/unused.h"

#define REFUSE(context, ...) FAIL(context, BURIN_ERROR_ARGUMENT, __VA_ARGS__)

/* The name of the first of `ids` that the caller gave, or NULL. */
static const char *first_given(const settings *asked, const option_id *ids) {
    for (; ids && *ids != OPTION_NONE; ids++)
        if (given_by_caller(asked, *ids))
            return option_rows[*ids].name;
    return NULL;
}

static burin_status check_option(burin_context *context, const settings *asked, option_id id) {
    const option_row *row = &option_rows[id];
    if (option_is_idle(asked, id)) {
        if (!row->may_be_idle)
            return REFUSE(context, "--%s applies only to %s", row->name, row->scope->words);
        context_warn(context, "--%s does nothing here; it applies to %s", row->name,
                     row->scope->words);
    }
    if (row->needs && !first_given(asked, row->needs))
        return REFUSE(context, "--%s means nothing without --%s. %s", row->name,
                      option_rows[row->needs[0]].name, row->help);
    const char *excluded = first_given(asked, row->excludes);
    if (excluded)
        return REFUSE(context, "--%s cannot be used with --%s", row->name, excluded);
    return BURIN_OK;
}

static burin_status check_drawing(burin_context *context, const settings *asked) {
    if (asked->traits & TRAIT_VECTOR && given(asked, OPTION_LOOK) &&
        (asked->look == LOOK_SHADED || asked->look == LOOK_CLASSIC))
        return REFUSE(context, "the shaded and classic looks need a raster format, such as PNG");
    if (asked->traits & TRAIT_DRAWING && asked->render.method == BURIN_METHOD_CULL)
        return REFUSE(context, "--method cull applies only to pixels, not to drawings");
    const char *layer =
        first_given(asked, OPTIONS(OPTION_HIDDEN, OPTION_FILL, OPTION_SHADOW_OUTLINE));
    if (asked->traits & TRAIT_DRAWING && asked->render.method == BURIN_METHOD_PAINTER && layer)
        return REFUSE(context, "--method painter draws only whole faces, so --%s cannot apply",
                      layer);
    if (given(asked, OPTION_HATCH_SPACING) && asked->hatch_spacing.value == 0)
        return REFUSE(context, "--hatch-spacing must be above 0; --hatch none draws no hatching");
    return BURIN_OK;
}

static burin_status check_background(burin_context *context, const settings *asked) {
    if (asked->format == FORMAT_JPEG && asked->render.background.a < UINT8_MAX)
        return REFUSE(context, "JPEG cannot hold a transparent --background; use PNG or WebP");
    if (asked->format == FORMAT_GIF && asked->ground && asked->look == LOOK_SHADED &&
        asked->render.background.a == 0)
        context_warn(context, "GIF has no partly clear pixels, so --ground shows no shadow on a "
                              "transparent --background");
    return BURIN_OK;
}

static burin_status check_page(burin_context *context, const settings *asked) {
    if (asked->traits & TRAIT_DATA && page_is_paper(asked))
        return REFUSE(context, "data passes cannot be laid out on paper; use --size");
    if (asked->traits & TRAIT_DATA && page_has_furniture(asked))
        return REFUSE(context,
                      "data passes cannot have a title block, a scale bar or a north arrow");
    if (given(asked, OPTION_MARGIN) && !page_is_paper(asked) &&
        first_given(asked, OPTIONS(OPTION_EYE, OPTION_ORTHO)))
        return REFUSE(context, "--margin cannot be used with --eye or --ortho, except on paper");
    burin_paper paper;
    return page_paper(context, asked, &paper);
}

static burin_status check_camera_list(burin_context *context, const settings *asked) {
    if ((size_t)asked->frames != asked->listed_cameras)
        return REFUSE(context, "a list of %zu cameras makes as many frames; leave --frames out",
                      asked->listed_cameras);
    if (given(asked, OPTION_ORBIT))
        return REFUSE(context, "--orbit cannot be used with a list of cameras");
    const burin_matrices *list = asked->matrices;
    for (size_t i = 1; i < asked->listed_cameras && !given(asked, OPTION_SIZE); i++)
        if (list[i].width != list->width || list[i].height != list->height)
            return REFUSE(context, "camera %zu is not of the first one's size; --size resizes all",
                          i);
    return BURIN_OK;
}

burin_status settings_check(burin_context *context, const settings *asked) {
    for (option_id id = OPTION_NONE + 1; id < OPTION_COUNT; id++)
        if (given_by_caller(asked, id))
            TRY(check_option(context, asked, id));
    if (asked->listed_cameras)
        TRY(check_camera_list(context, asked));
    TRY(check_background(context, asked));
    TRY(check_page(context, asked));
    TRY(check_drawing(context, asked));
    TRY(sun_check(context, asked));
    warn_of_unused_options(context, asked);
    return BURIN_OK;
}

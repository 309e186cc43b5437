#include "files/deflection.h"

#include "base/vector.h"
#include "job/page.h"

/* How far a chord may lie from its arc: in the picture's units, and in millimetres on paper, where
 * that is a quarter of a fine pen. */
static const double unseen_in_picture = 0.25, unseen_on_paper = 0.04;

/* A framed model's diagonal seldom comes to more than the picture's. Each view of a sheet has about
 * half of it. */
static void on_paper(const settings *asked, burin_read_options *options) {
    burin_paper paper;
    if (page_paper(NULL, asked, &paper) != BURIN_OK)
        paper = burin_paper_defaults();
    double diagonal = hypot(paper.width, paper.height) / (given(asked, OPTION_SHEET) ? 2 : 1);
    options->relative_deflection = unseen_on_paper / diagonal;
    options->deflection = asked->scale > 0 ? unseen_on_paper / asked->scale : 0;
}

/* The millimetres from the picture's top to its bottom, or 0 if they follow from the model. In
 * perspective, much that is seen is nearer than the target. */
static double height_in_view(const settings *asked) {
    const double nearer = 0.5;
    if (given(asked, OPTION_ORTHO))
        return asked->ortho_height;
    if (!given(asked, OPTION_EYE) || !given(asked, OPTION_TARGET))
        return 0;
    double distance = nearer * vec3_length(vec3_sub(asked->target, asked->eye));
    return 2 * distance * tangent_of(asked->framing.fov / 2);
}

static void in_picture(const settings *asked, burin_read_options *options) {
    /* Such a camera may stand close to the model, whose place is not known yet. */
    double zoom = given(asked, OPTION_EYE) || given(asked, OPTION_CAMERA) ? 4 : 1;
    double diagonal = zoom * hypot(asked->size.width, asked->size.height);
    options->relative_deflection = unseen_in_picture / diagonal;
    options->deflection = unseen_in_picture * height_in_view(asked) / asked->size.height;
}

void deflection_choose(const settings *asked, burin_read_options *options) {
    (page_is_paper(asked) ? on_paper : in_picture)(asked, options);
    options->deflection_by_part = given(asked, OPTION_ONLY);
}

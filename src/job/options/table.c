#include "job/options/table.h"

#include "base/context.h"
#include "base/options.h"
#include "job/options/advice.h"
#include "job/options/settings.h"
#include "job/options/styles.h"

#include <string.h>

enum {
    PIXEL_LOOKS = TRAIT_SHADED | TRAIT_INK | TRAIT_CLASSIC,
    PICTURES = PIXEL_LOOKS | TRAIT_DRAWING
};

static const option_scope models = {TRAIT_RASTER | TRAIT_VECTOR, "all outputs, and burin info"};
static const option_scope outputs = {TRAIT_RASTER | TRAIT_VECTOR, "all outputs"};
static const option_scope creased = {PICTURES | TRAIT_NORMALS, "pictures and normals"};
static const option_scope pictures = {PICTURES, "pictures, not data passes"};
static const option_scope backed = {TRAIT_BACKGROUND, "pictures in SVG, PDF and raster formats"};
static const option_scope coloured = {TRAIT_SHADED | TRAIT_DRAWING, "shaded pictures and drawings"};
static const option_scope hatched = {TRAIT_INK | TRAIT_DRAWING, "drawings and --look ink"};
static const option_scope lined = {TRAIT_SHADED | TRAIT_INK | TRAIT_DRAWING,
                                   "drawings, --look ink and --edges"};
static const option_scope drawings = {TRAIT_DRAWING,
                                      "drawings (vector formats, or --look drawing)"};
static const option_scope rasters = {TRAIT_RASTER, "raster formats"};
static const option_scope shaded = {TRAIT_SHADED, "shaded pictures in raster formats"};
static const option_scope smooth = {TRAIT_SHADED | TRAIT_INK | TRAIT_RASTER_DRAWING,
                                    "raster pictures but --look classic"};
static const option_scope inked = {TRAIT_INK | TRAIT_CLASSIC | TRAIT_RASTER_DRAWING,
                                   "raster formats with --look ink, classic or drawing"};
static const option_scope normals = {TRAIT_NORMALS, "--pass normal"};
static const option_scope depth_png = {TRAIT_DEPTH_PNG, "--pass depth in PNG"};
static const option_scope lossy = {TRAIT_LOSSY, "JPEG and WebP"};
static const option_scope animated = {TRAIT_ANIMATED, "GIF"};
static const option_scope plotted = {TRAIT_PLOTTED, "HPGL, G-code and --plot"};
static const option_scope gcode = {TRAIT_GCODE, "G-code"};
static const option_scope raster_drawings = {TRAIT_RASTER_DRAWING,
                                             "raster formats with --look drawing"};
static const option_scope curved = {TRAIT_ARCS, "SVG, PDF, DXF and G-code"};
static const option_scope layered = {TRAIT_LAYERS, "SVG and DXF"};

#define AT(field) offsetof(settings, field)

/* The name, the placeholder, the kind of value, its field, the scope, the default and the help. */
/* clang-format off */
const option_row option_rows[OPTION_COUNT] = {
    [OPTION_FORMAT] = {"format", "FORMAT", &format_value, AT(format), &outputs, NULL,
        "The format, where no extension tells it. Default for a batch: png.", .heading = "Output"},
    [OPTION_SIZE] = {"size", "WxH", &size_value, AT(size), &outputs, "1200x900",
        "The picture's size in pixels or SVG units.", .topics = TOPIC_SIZE},
    [OPTION_STYLE] = {"style", "STYLE", &CHOICE_OF(style_names), AT(style), &outputs, NULL,
        .help = "A named set of options, which your own override. burin styles prints them."},
    [OPTION_LOOK] = {"look", "LOOK", &CHOICE("shaded", "ink", "classic", "drawing"), AT(look),
        &pictures, "shaded",
        .help = "What a raster picture shows. drawing is what a vector format would hold."},
    [OPTION_BACKGROUND] = {"background", "COLOR", &color_value, AT(render.background), &backed,
        "white",
        "What is behind the model.", .may_be_idle = true},
    [OPTION_QUALITY] = {"quality", "N", &WHOLE(1, 100), AT(quality), &lossy, "90",
        .help = "From 1 to 100, where WebP is lossless."},

    [OPTION_MODEL_UP] = {"model-up", "AXIS", &CHOICE("z", "y"), AT(model_up), &models, NULL,
        "The model's up axis. Default: what its format or its exporter implies.",
        .heading = "Model"},
    [OPTION_UNITS] = {"units", "UNIT", &unit_value, AT(unit), &models, "mm",
        .help = "The unit of models that state none."},
    [OPTION_ONLY] = {"only", "NAMES", &text_value, AT(only), &models, NULL,
        .help = "Keep just these objects: names with commas between, in which * and ? match."},
    [OPTION_OMIT] = {"omit", "NAMES", &text_value, AT(omit), &models, NULL,
        .help = "Leave these objects out. burin info lists the names."},
    [OPTION_TWO_SIDED] = {"two-sided", NULL, &switch_value, AT(two_sided), &outputs, "off",
        .help = "Show both sides of every face, even where a glTF material has only a front."},
    [OPTION_COLOR] = {"color", "COLOR", &opaque_color_value, AT(render.color), &coloured, "e9d7bc",
        .help = "The colour of faces that have none of their own; a drawing's default is greyer."},
    [OPTION_OBJECT_COLOR] = {"object-color", "NAME=COLOR,...", &named_colors_value,
        AT(object_colors), &coloured, NULL,
        .help = "Show these objects in one colour each, in place of their own; * and ? match."},
    [OPTION_GROUND] = {"ground", NULL, &switch_value, AT(ground), &outputs, "off",
        .help = "Catch the model's shadow on an unseen floor."},
    [OPTION_GROUND_LEVEL] = {"ground-level", "V", &number_value, AT(ground_level), &outputs, NULL,
        .help = "The height of --ground, which it turns on. Default: the model's lowest point."},
    [OPTION_SECTION] = {"section", "PLANE", &plane_value, AT(section), &outputs, NULL,
        .help = "Cut at z=V (or x, y, up; V may be a percentage) and take away the side nearer "
                "the eye; or at X,Y,Z:NX,NY,NZ, a point and a normal toward the side to take "
                "away."},

    [OPTION_EXPLODE] = {"explode", "F", &NUMBER(0, 100), AT(explode), &outputs, NULL,
        "Move the parts apart along the axes on which they fit; at 1, until each is clear of the "
        "others. A lone object's connected pieces are its parts.", .heading = "Assemblies"},
    [OPTION_EXPLODE_FROM] = {"explode-from", "F", &NUMBER(0, 100), AT(explode_from), &outputs, NULL,
        "How far apart they are in the first of several frames. Default: 0, unless the eye or the "
        "light moves.", .needs = OPTIONS(OPTION_EXPLODE), .excludes = OPTIONS(OPTION_SHEET)},
    [OPTION_BALLOONS] = {"balloons", NULL, &switch_value, AT(balloons), &pictures, "off",
        .help = "Number each kind of part, and list their names and counts."},
    [OPTION_HIGHLIGHT] = {"highlight", "NAMES", &text_value, AT(highlight), &coloured, NULL,
        .help = "Show these parts in colour and the rest without; * and ? match."},
    [OPTION_GHOST] = {"ghost", "NAMES", &text_value, AT(ghost), &pictures, NULL,
        "Show these parts faintly, with what is behind them.", .excludes = OPTIONS(OPTION_SHEET)},

    [OPTION_VIEW] = {"view", "VIEW", &view_value, AT(framing), &outputs, "front-right",
        "Where the model is framed from. The four corners are isometric.",
        .heading = "Camera", .topics = TOPIC_PLACE},
    [OPTION_FRONT] = {"front", "SIDE", &front_value, AT(front), &outputs, "front",
        "The side of the model that --view and --sheet take for its front. square turns a "
        "building that stands askew until its walls are square to the page.",
        .excludes = OPTIONS(OPTION_EYE, OPTION_CAMERA)},
    [OPTION_PERSPECTIVE] = {"perspective", NULL, &switch_value, AT(perspective), &outputs, "off",
        "Perspective in place of a parallel projection.",
        .topics = TOPIC_PROJECTION, .excludes = OPTIONS(OPTION_CAMERA)},
    [OPTION_TWO_POINT] = {"two-point", NULL, &switch_value, AT(framing.two_point), &outputs, "off",
        "Perspective in which verticals stay vertical.",
        .excludes = OPTIONS(OPTION_ORTHO, OPTION_CAMERA)},
    [OPTION_FOV] = {"fov", "DEG", &NUMBER(0.001, 179.999), AT(framing.fov), &outputs, NULL,
        "Perspective, by its vertical angle.",
        .topics = TOPIC_LENS, .excludes = OPTIONS(OPTION_CAMERA)},
    [OPTION_ORTHO] = {"ortho", "HEIGHT", &positive_value, AT(ortho_height), &outputs, NULL,
        "Parallel, with HEIGHT model units from top to bottom.",
        .topics = TOPIC_LENS | TOPIC_PROJECTION, .excludes = OPTIONS(OPTION_CAMERA)},
    [OPTION_MARGIN] = {"margin", "LENGTH", &length_value, AT(margin), &outputs, NULL,
        "The space left clear round a framed model; % is of the picture's shorter side. "
        "Default: 5%; on paper, 10mm.", .excludes = OPTIONS(OPTION_CAMERA)},
    [OPTION_EYE] = {"eye", "X,Y,Z", &point_value, AT(eye), &outputs, NULL,
        "Stand here, and fit nothing. The view is in perspective unless --ortho is given.",
        .topics = TOPIC_PLACE},
    [OPTION_TARGET] = {"target", "X,Y,Z", &point_value, AT(target), &outputs, NULL,
        "The point at the picture's centre. Default: the model's centre.",
        .excludes = OPTIONS(OPTION_CAMERA)},
    [OPTION_UP] = {"up", "X,Y,Z", &direction_value, AT(up), &outputs, NULL,
        "The camera's up and the axis of turns. Default: the model's, which --model-up "
        "sets.", .needs = OPTIONS(OPTION_EYE)},
    [OPTION_CAMERA] = {"camera", "FILE", &path_value, AT(camera_path), &outputs, NULL,
        "Take the camera and the size from matrices in JSON. A list of them gives a frame each.",
        .topics = TOPIC_PLACE},

    [OPTION_LIGHT] = {"light", "X,Y,Z", &direction_value, AT(light), &outputs, NULL,
        "The direction toward a distant light. Default: the viewer's upper left.",
        .heading = "Light", .topics = TOPIC_LIGHT},
    [OPTION_LIGHT_AT] = {"light-at", "X,Y,Z", &point_value, AT(light), &outputs, NULL,
        "A point light, which may stand inside the model.", .topics = TOPIC_LIGHT},
    [OPTION_LIGHT_IN_VIEW] = {"light-in-view", "X,Y,Z", &direction_value, AT(light), &outputs, NULL,
        "A distant light, by its direction right, up and toward the viewer.",
        .topics = TOPIC_LIGHT},
    [OPTION_SUN] = {"sun", "LAT,LON,TIME", &sun_value, AT(sun), &outputs, NULL,
        "The sun at a place and a time, such as 52.5,13.4,2030-06-21T15:00+02:00. TIME may be a "
        "span, START/END, for --pass sun-hours, --frames or a drawing of each hour's shadow.",
        .topics = TOPIC_LIGHT},
    [OPTION_SUN_STEP] = {"sun-step", "MINUTES", &NUMBER(0.1, 1000000), AT(sun_step), &outputs, NULL,
        "The time between the suns of a span. Default: 10; between a drawing's shadows, 60.",
        .needs = OPTIONS(OPTION_SUN)},
    [OPTION_NORTH] = {"north", "DEG", &number_value, AT(sun.start.north), &outputs, "0",
        "Where north lies in the top view, anticlockwise from straight up, for --sun and "
        "--north-arrow.", .needs = OPTIONS(OPTION_SUN, OPTION_NORTH_ARROW)},
    [OPTION_SHADOWS] = {"shadows", "on|off", &switch_value, AT(render.shadows), &pictures, "on",
        "Whether faces cast shadows.", .neutral = "on", .may_be_idle = true},
    [OPTION_LIGHT_SIZE] = {"light-size", "DEG", &NUMBER(0, 90), AT(render.light_size), &shaded, "0",
        "The angle across the light. Above 0, shadows are soft; the sun's is 0.5.",
        .neutral = "0", .may_be_idle = true},
    [OPTION_SKY] = {"sky", "on|off", &switch_value, AT(render.sky), &shaded, NULL,
        "Light from the whole sky, which leaves creases and pockets darker. It is on unless "
        "--shadows off, --aa 1 or several --frames ask for speed.",
        .neutral = "off", .may_be_idle = true},

    [OPTION_CREASE] = {"crease", "DEG", &NUMBER(0, 180), AT(draw.crease), &creased, "30",
        "A sharper bend is a line, and a gentler one is shaded smoothly. Unless this or --exact "
        "is given, lines follow the surfaces that the facets stand for.",
        .heading = "Lines and shading", .may_be_idle = true},
    [OPTION_EXACT] = {"exact", NULL, &switch_value, AT(draw.exact), &outputs, "off",
        .help = "The mesh's true geometry: nothing is smoothed or thinned for looks."},
    [OPTION_TANGENTS] = {"tangents", "MODE", &CHOICE("auto", "all", "none"), AT(draw.tangents),
        &lined, NULL,
        "Thin lines where surfaces meet with no bend; auto draws a narrow fillet as one line. "
        "Default: auto; on a mesh with --crease or --exact, none.",
        .neutral = "none", .may_be_idle = true},
    [OPTION_DETAIL] = {"detail", "N", &NUMBER(0, 10), AT(draw.detail), &lined, NULL,
        "How many lines of form a scan or a sculpt gets; 0 for none. Default: 1; with --crease, "
        "0.", .neutral = "0", .may_be_idle = true},
    [OPTION_ARCS] = {"arcs", "on|off", &switch_value, AT(draw.arcs), &curved, NULL,
        "Write circles and arcs as such. Default: on for DXF, unless it is --exact.",
        .neutral = "off", .may_be_idle = true},
    [OPTION_HIDDEN] = {"hidden", "none|dashed", &TOGGLE("none", "dashed"), AT(draw.hidden),
        &drawings, "none",
        "Whether hidden lines are drawn.", .neutral = "none", .may_be_idle = true},
    [OPTION_MERGE_FLUSH] = {"merge-flush", NULL, &switch_value, AT(draw.merge_flush), &drawings,
        "off",
        "Leave out the seam between flush solids.", .may_be_idle = true},
    [OPTION_HATCH] = {"hatch", "MODE", &CHOICE("none", "shadow", "tone", "surface", "stipple"),
        AT(draw.hatch), &drawings, NULL,
        "How shade is drawn. Default: surface; with --hatch-angle, shadow; with --fill, "
        "none.", .neutral = "none", .may_be_idle = true},
    [OPTION_HATCH_ANGLE] = {"hatch-angle", "DEG", &number_value, AT(draw.hatch_angle), &hatched,
        "45",
        "The slope of hatching, rising to the right.", .may_be_idle = true},
    [OPTION_HATCH_SPACING] = {"hatch-spacing", "LENGTH", &length_value, AT(hatch_spacing), &hatched,
        NULL,
        "The distance between hatch lines. Default: to suit the picture's size.",
        .may_be_idle = true},
    [OPTION_DARKNESS] = {"darkness", "N", &NUMBER(0, 10), AT(draw.darkness), &drawings, "1",
        "How dark the hatching is overall: 2 is twice the ink.", .may_be_idle = true},
    [OPTION_FILL] = {"fill", "AREAS", &CHOICES_OF(NAMES("none", "shadow", "faces")), AT(fills),
        &drawings, "none",
        "What is filled, as closed outlines.", .neutral = "none"},
    [OPTION_SHADOW_OUTLINE] = {"shadow-outline", NULL, &switch_value, AT(draw.shadow_outline),
        &drawings, "off",
        .help = "Stroke the edges of shadows."},

    [OPTION_PEN_WIDTH] = {"pen-width", "LAYER=LENGTH,...",
        &FOR_LAYERS(&length_value, picture_length), AT(pen_widths), &drawings, NULL,
        "Line widths. Default: to suit the picture's size.", .heading = "Pens"},
    [OPTION_PEN_COLOR] = {"pen-color", "LAYER=COLOR,...", &FOR_LAYERS(&color_value, burin_color),
        AT(pen_colors), &drawings, NULL,
        .help = "The colours of lines and fills."},
    [OPTION_PEN_DASH] = {"pen-dash", "LAYER=DASH:GAP,...", &FOR_LAYERS(&dashes_value, dash_pattern),
        AT(pen_dashes), &drawings, NULL,
        .help = "Dashes, in line widths, or solid."},
    [OPTION_PEN_NUMBER] = {"pen-number", "LAYER=N,...", &FOR_LAYERS(&WHOLE(1, 255), int),
        AT(pen_numbers), &plotted, NULL,
        .help = "Which of a plotter's pens draws each layer."},
    [OPTION_LAYER_BY] = {"layer-by", "kind|object", &TOGGLE("kind", "object"), AT(draw.by_object),
        &layered, "kind",
        .help = "A layer for each kind of line, or for each object."},

    [OPTION_PAPER] = {"paper", "SIZE", &paper_value, AT(paper), &drawings, NULL,
        "A0 to A6, B0 to B6, letter, legal, tabloid, ansi-a to ansi-e or arch-a to "
        "arch-e, which -portrait may follow; or WxH in millimetres. Default where paper "
        "is needed: A4, or what --scale needs.",
        .heading = "Paper", .topics = TOPIC_SIZE, .excludes = OPTIONS(OPTION_CAMERA)},
    [OPTION_SCALE] = {"scale", "A:B", &scale_value, AT(scale), &drawings, NULL,
        "Draw on paper at this scale, true to the model's units. Default: fill the paper.",
        .excludes = OPTIONS(OPTION_SIZE, OPTION_CAMERA, OPTION_ORTHO)},
    [OPTION_SHEET] = {"sheet", "LAYOUT", &CHOICE("first-angle", "third-angle", "figures"),
        AT(sheet), &drawings, NULL,
        "Three aligned views at one scale and an isometric, on paper; or a perspective and six "
        "views as numbered figures. --section adds a view, A-A.",
        .excludes = OPTIONS(OPTION_SIZE, OPTION_VIEW, OPTION_PERSPECTIVE, OPTION_TWO_POINT,
        OPTION_FOV, OPTION_ORTHO, OPTION_EYE, OPTION_TARGET, OPTION_CAMERA, OPTION_ORBIT)},
    [OPTION_TITLE] = {"title", "TEXT", &text_value, AT(title), &drawings, NULL,
        "The title in the title block. It gives a single view a border and a title block too.",
        .excludes = OPTIONS(OPTION_CAMERA)},
    [OPTION_TITLE_FIELDS] = {"title-fields", "NAME=VALUE,...", &fields_value, AT(title_fields),
        &drawings, NULL,
        "Further fields of the title block, such as Number=B-104,Material=Steel,Date=2030-06-21.",
        .excludes = OPTIONS(OPTION_CAMERA)},
    [OPTION_SCALE_BAR] = {"scale-bar", NULL, &switch_value, AT(scale_bar), &drawings, "off",
        "A scale bar, true to the model's units.", .excludes = OPTIONS(OPTION_CAMERA)},
    [OPTION_NORTH_ARROW] = {"north-arrow", NULL, &switch_value, AT(north_arrow), &drawings, "off",
        "An arrow toward north, which --north sets.", .excludes = OPTIONS(OPTION_CAMERA)},
    [OPTION_DPI] = {"dpi", "N", &NUMBER(1, 10000), AT(dots_per_inch), &raster_drawings, NULL,
        .help = "Pixels to the inch, for paper and for lengths in mm. Default: 96; on paper, 300."},
    [OPTION_DIMENSIONS] = {"dimensions", "none|auto", &TOGGLE("none", "auto"), AT(dimensions),
        &drawings, "none",
        "Overall sizes, holes, radii and centre lines, on a sheet or a view along an axis.",
        .neutral = "none", .excludes = OPTIONS(OPTION_EXPLODE)},
    [OPTION_DIMENSION_UNITS] = {"dimension-units", "mm|in", &TOGGLE("mm", "in"), AT(in_inches),
        &drawings, "mm",
        "The unit that dimensions are given in.", .needs = OPTIONS(OPTION_DIMENSIONS)},

    [OPTION_PLOT] = {"plot", NULL, &switch_value, AT(plot), &drawings, "off",
        "Make all of it solid strokes, in an order with short travel, as HPGL and G-code "
        "always are.", .heading = "Plotting"},
    [OPTION_PLOT_TOLERANCE] = {"plot-tolerance", "MM", &NUMBER(0.001, 100), AT(plotting.tolerance),
        &plotted, "0.03",
        .help = "How far a stroke may move when it is joined and simplified."},
    [OPTION_PLOT_MIN_LENGTH] = {"plot-min-length", "MM", &NUMBER(0, 100), AT(plotting.min_length),
        &plotted, "0.25",
        .help = "Shorter strokes are dropped."},
    [OPTION_PLOT_FILL_WIDTH] = {"plot-fill-width", "MM", &NUMBER(0.01, 100),
        AT(plotting.fill_width), &plotted, "0.3",
        .help = "The width of the pen that rules filled areas."},
    [OPTION_PEN_UP] = {"pen-up", "GCODE", &text_value, AT(gcode.pen_up), &gcode, "G0 Z3",
        .help = "What lifts the pen."},
    [OPTION_PEN_DOWN] = {"pen-down", "GCODE", &text_value, AT(gcode.pen_down), &gcode, "G1 Z0",
        .help = "What lowers the pen."},
    [OPTION_PEN_CHANGE] = {"pen-change", "GCODE", &text_value, AT(gcode.pen_change), &gcode, NULL,
        .help = "What goes between layers of different pens, such as M0. Default: nothing."},
    [OPTION_FEED] = {"feed", "N", &NUMBER(1, 1000000), AT(gcode.feed), &gcode, "2000",
        .help = "Millimetres a minute with the pen down."},

    [OPTION_METHOD] = {"method", "METHOD", &CHOICE("zbuffer", "painter", "cull"), AT(render.method),
        &outputs, "zbuffer",
        "How hidden faces are removed. In a drawing, painter gives whole faces, far to "
        "near.", .heading = "Pixels"},
    [OPTION_AA] = {"aa", "N", &WHOLE(1, 8), AT(render.aa), &smooth, "2",
        "Anti-aliasing, by N x N samples a pixel; 1 turns it off.",
        .neutral = "1", .may_be_idle = true},
    [OPTION_EDGES] = {"edges", "on|off", &switch_value, AT(render.edges), &shaded, "off",
        "Feature lines over the picture.", .neutral = "off", .may_be_idle = true},
    [OPTION_ONE_BIT] = {"one-bit", NULL, &switch_value, AT(render.one_bit), &inked, "off",
        .help = "Pure black and white, for print and e-paper."},
    [OPTION_PASS] = {"pass", "PASSES",
        &CHOICES_OF(NAMES("color", "depth", "shadow", "normal", "face", "object", "sky",
                          "sun-hours")), AT(passes),
        &rasters, "color",
        .help = "What is written: values in NPY, pictures in other formats."},
    [OPTION_NORMALS] = {"normals", "flat|smooth", &TOGGLE("flat", "smooth"), AT(smooth_normals),
        &normals, "flat",
        .help = "Each face's own normal, or those that shade the picture."},
    [OPTION_NORMAL_SPACE] = {"normal-space", "AXES", &CHOICE("model", "camera", "opengl"),
        AT(normal_space), &normals, "model",
        .help = "The axes of normals. The camera's run right, down and forward; OpenGL's run "
                "right, up and toward the eye."},
    [OPTION_DEPTH_SCALE] = {"depth-scale", "N", &positive_value, AT(depth_scale), &depth_png, NULL,
        .help = "Store depth in 16 bits, times N, and 0 where empty: 1000 turns metres into "
                "millimetres."},

    [OPTION_FRAMES] = {"frames", "N", &WHOLE(1, 1000000), AT(frames), &outputs, "1",
        "Draw N frames: into one GIF, RGBA or NPY file, or else into numbered files.",
        .heading = "Motion"},
    [OPTION_ORBIT] = {"orbit", "DEG", &number_value, AT(framing.orbit), &outputs, "0",
        .help = "Turn the eye by DEG over the frames, anticlockwise about the up axis."},
    [OPTION_LIGHT_ORBIT] = {"light-orbit", "DEG", &number_value, AT(framing.light_orbit), &outputs,
        NULL,
        .help = "Turn the light likewise. Default: a light that is set by the view turns with the "
                "eye."},
    [OPTION_FPS] = {"fps", "N", &NUMBER(0.01, 50), AT(frames_per_second), &animated, "25",
        "Frames a second.", .needs = OPTIONS(OPTION_FRAMES, OPTION_CAMERA)},

    [OPTION_MAX_TRIANGLES] = {"max-triangles", "N", &amount_value, AT(limits.max_triangles),
        &models, "100M",
        "Refuse a model with more triangles, counting each instance.", .heading = "Limits"},
    [OPTION_MAX_PIXELS] = {"max-pixels", "N", &amount_value, AT(limits.max_pixels), &outputs,
        "1100M",
        .help = "Refuse a larger raster picture."},
    [OPTION_MAX_TEXTURE_PIXELS] = {"max-texture-pixels", "N", &amount_value,
        AT(limits.max_texture_pixels), &models, "268435456",
        .help = "Refuse a larger texture."},
    [OPTION_MAX_UNPACKED_BYTES] = {"max-unpacked-bytes", "N", &amount_value,
        AT(limits.max_unpacked_bytes), &models, "2147483648",
        .help = "Refuse a gzip file or an archive that unpacks to more."},
    [OPTION_MAX_NODE_DEPTH] = {"max-node-depth", "N", &WHOLE(1, 4096), AT(limits.max_node_depth),
        &models, "256",
        .help = "Refuse a deeper tree of nodes."},
    [OPTION_MAX_IMPORT_SECONDS] = {"max-import-seconds", "N", &positive_value,
        AT(limits.max_import_seconds), &models, "5",
        .help = "Give up on a model that an importer takes longer over, for each megabyte."},
    [OPTION_ASSET_ROOT] = {"asset-root", "FOLDER", &path_value, AT(asset_root), &models, NULL,
        .help = "Let models name files under this folder as well as under their own."},
};
/* clang-format on */

option_id option_named(const char *name) {
    for (option_id id = OPTION_NONE + 1; name && id < OPTION_COUNT; id++)
        if (strcmp(option_rows[id].name, name) == 0)
            return id;
    return OPTION_NONE;
}

burin_status option_find(burin_context *context, const char *name, option_id *found) {
    *found = option_named(name);
    if (*found != OPTION_NONE)
        return BURIN_OK;
    const char *names[OPTION_COUNT] = {NULL};
    for (option_id id = OPTION_NONE + 1; id < OPTION_COUNT; id++)
        names[id - 1] = option_rows[id].name;
    const char *nearest = nearest_name(name, names);
    if (nearest)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "there is no option '%s'; did you mean '%s'?",
                    name, nearest);
    return FAIL(context, BURIN_ERROR_ARGUMENT, "there is no option '%s'", name);
}

static const burin_option option_defaults = {.size = sizeof option_defaults};
DEFINE_DEFAULTS(burin_option, option_defaults)

static bool describe(option_id id, burin_option *option) {
    if (id == OPTION_NONE || !option)
        return false;
    const option_row *row = &option_rows[id], *first = row;
    while (!first->heading)
        first--;
    burin_option described = value_as_option(row->kind);
    described.name = row->name;
    described.default_value = row->default_value;
    described.help = row->help;
    described.group = first->heading;
    described.placeholder = row->placeholder;
    described.applies_to = row->scope->words;
    described.is_for_models = row->scope == &models;
    options_write(option, &described);
    return true;
}

bool burin_option_at(size_t index, burin_option *option) {
    return index < OPTION_COUNT - 1 && describe((option_id)(index + 1), option);
}

bool burin_option_find(const char *name, burin_option *option) {
    return describe(option_named(name), option);
}

const char *burin_style_option(const char *name, size_t index, const char **value) {
    const style *chosen = style_named(name);
    if (!chosen || !value)
        return NULL;
    const option_value *found = chosen->values;
    for (; found->id != OPTION_NONE && index > 0; index--)
        found++;
    *value = found->text;
    return option_rows[found->id].name;
}

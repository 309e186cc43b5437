/* One page through libharu. It keeps the first error, so calls are checked once, at the end. */
#include "base/context.h"
#include "write/pdf_font.h"

/* libharu 2.4.5 corrected the spelling. */
#ifdef HPDF_FAILED_TO_ALLOC_MEM
enum { OUT_OF_MEMORY = HPDF_FAILED_TO_ALLOC_MEM };
#else
enum { OUT_OF_MEMORY = HPDF_FAILD_TO_ALLOC_MEM };
#endif

typedef struct pdf_page {
    vector_job *job;
    hpdf_table call;
    HPDF_Doc document;
    HPDF_Page page;
    double scale; /* points to one picture unit */
    uint8_t fill_alpha, stroke_alpha;
    burin_drawing *dashes; /* of the layer in hand */
    pdf_font font;
} pdf_page;

static float share_of(uint8_t channel) { return (float)channel / UINT8_MAX; }

static void set_paint(pdf_page *pdf, region_paint paint) {
    burin_color fill = paint.fill, edge = paint.edge;
    pdf->call.HPDF_Page_SetRGBFill(pdf->page, share_of(fill.r), share_of(fill.g), share_of(fill.b));
    pdf->call.HPDF_Page_SetRGBStroke(pdf->page, share_of(edge.r), share_of(edge.g),
                                     share_of(edge.b));
    pdf->call.HPDF_Page_SetLineWidth(pdf->page, (float)(paint.edge_width * pdf->scale));
    if (fill.a == pdf->fill_alpha && edge.a == pdf->stroke_alpha)
        return;
    HPDF_ExtGState state = pdf->call.HPDF_CreateExtGState(pdf->document);
    if (!state)
        return;
    pdf->call.HPDF_ExtGState_SetAlphaFill(state, share_of(pdf->fill_alpha = fill.a));
    pdf->call.HPDF_ExtGState_SetAlphaStroke(state, share_of(pdf->stroke_alpha = edge.a));
    pdf->call.HPDF_Page_SetExtGState(pdf->page, state);
}

static HPDF_Point page_place(const pdf_page *pdf, vec2 point) {
    vec2 at = vec2_scale(paper_place(pdf->job, point), PDF_POINTS_A_MILLIMETRE);
    return (HPDF_Point){(float)at.x, (float)at.y};
}

/* The cubic that meets the arc at its ends and middle. */
static void add_curve(pdf_page *pdf, burin_segment arc) {
    double handle = 4.0 / 3 * tangent_of(arc.sweep / 4);
    vec2 out = vec2_sub(arc.from, arc.center), back = vec2_sub(arc.to, arc.center);
    HPDF_Point first = page_place(pdf, vec2_step(arc.from, (vec2){-out.y, out.x}, handle));
    HPDF_Point second = page_place(pdf, vec2_step(arc.to, (vec2){back.y, -back.x}, handle));
    HPDF_Point end = page_place(pdf, arc.to);
    pdf->call.HPDF_Page_CurveTo(pdf->page, first.x, first.y, second.x, second.y, end.x, end.y);
}

static void add_line(pdf_page *pdf, vec2 to) {
    HPDF_Point end = page_place(pdf, to);
    pdf->call.HPDF_Page_LineTo(pdf->page, end.x, end.y);
}

static void add_segment(pdf_page *pdf, const burin_segment *whole) {
    const double eighth_turn = 45; /* over which a cubic strays by 4 millionths of the radius */
    if (whole->radius == 0)
        add_line(pdf, whole->to);
    for (int i = 0, count = segment_part_count(whole, eighth_turn); whole->radius > 0 && i < count;
         i++)
        add_curve(pdf, segment_part(whole, i, count));
}

static void add_path(pdf_page *pdf, const burin_drawing *drawing, burin_layer layer, size_t index) {
    const burin_path *path = &drawing->layers[layer].paths.items[index];
    segment_run run = arcs_of_path(&drawing->arcs, layer, index);
    bool closed = path_is_closed(path);
    HPDF_Point start = page_place(pdf, run.count > 0 ? run.items[0].from : path->points[0]);
    pdf->call.HPDF_Page_MoveTo(pdf->page, start.x, start.y);
    for (size_t i = 0; i < run.count; i++)
        add_segment(pdf, &run.items[i]);
    for (size_t i = 1; run.count == 0 && i < path->count - closed; i++)
        add_line(pdf, path->points[i]);
    if (closed)
        pdf->call.HPDF_Page_ClosePath(pdf->page);
}

static void add_regions(pdf_page *pdf, const path_group *group) {
    for (size_t i = 0; i < group->count;) {
        region_paint paint =
            paint_of_region(pdf->job, group->layer, group_path(pdf->job, group, i));
        set_paint(pdf, paint);
        for (size_t end = region_end(pdf->job, group, i); i < end; i++)
            add_path(pdf, pdf->job->drawing, group->layer, group->members[i].value);
        (paint.edge_width > 0 ? pdf->call.HPDF_Page_EofillStroke
                              : pdf->call.HPDF_Page_Eofill)(pdf->page);
    }
}

/* libharu's dash patterns are whole points, which is too coarse, so dashes are real strokes. */
static burin_status make_dashes(pdf_page *pdf, burin_layer layer) {
    burin_context *context = pdf->job->out.context;
    const drawing_layer *strokes = &pdf->job->drawing->layers[layer];
    burin_drawing_destroy(pdf->dashes);
    TRY(drawing_create_like(context, pdf->job->drawing, &pdf->dashes));
    TRY(layer_add_dashes(context, &pdf->dashes->layers[layer], strokes, &strokes->pen));
    return drawing_find_arcs(context, pdf->dashes, 0);
}

static burin_status add_strokes(pdf_page *pdf, burin_layer layer) {
    const burin_drawing *drawing = pdf->job->drawing;
    const burin_pen *pen = &drawing->layers[layer].pen;
    if (pen_is_dashed(pen)) {
        TRY(make_dashes(pdf, layer));
        drawing = pdf->dashes;
    }
    set_paint(pdf, (region_paint){pen->color, pen->color, pen->width});
    for (size_t i = 0; i < drawing->layers[layer].paths.count; i++) {
        TRY(context_poll(pdf->job->out.context));
        add_path(pdf, drawing, layer, i);
        pdf->call.HPDF_Page_Stroke(pdf->page);
    }
    return BURIN_OK;
}

static void add_notes(pdf_page *pdf, const path_group *group) {
    annotations notes = group_notes(pdf->job, group);
    for (size_t i = 0; i < notes.solids.count; i++) {
        const solid_shape *solid = &notes.solids.items[i];
        HPDF_Point start = page_place(pdf, solid->corners[0]);
        pdf->call.HPDF_Page_MoveTo(pdf->page, start.x, start.y);
        for (size_t j = 1; j < solid->count; j++)
            add_line(pdf, solid->corners[j]);
        pdf->call.HPDF_Page_Fill(pdf->page);
    }
    for (size_t i = 0; i < notes.texts.count; i++)
        pdf_font_show(pdf->job, pdf->page, &pdf->font, &notes.texts.items[i]);
}

static void begin_page(pdf_page *pdf, float width, float height) {
    burin_color background = pdf->job->options.background;
    pdf->call.HPDF_Page_SetWidth(pdf->page, width);
    pdf->call.HPDF_Page_SetHeight(pdf->page, height);
    pdf->call.HPDF_Page_SetLineCap(pdf->page, HPDF_ROUND_END);
    pdf->call.HPDF_Page_SetLineJoin(pdf->page, HPDF_ROUND_JOIN);
    if (background.a == 0 || pdf->job->drawing->is_plot) /* it would be traced */
        return;
    set_paint(pdf, (region_paint){background, background, 0});
    pdf->call.HPDF_Page_Rectangle(pdf->page, 0, 0, width, height);
    pdf->call.HPDF_Page_Fill(pdf->page);
}

static burin_status check_library(const pdf_page *pdf) {
    HPDF_STATUS error = pdf->document ? pdf->call.HPDF_GetError(pdf->document) : OUT_OF_MEMORY;
    if (error == HPDF_OK)
        return BURIN_OK;
    return FAIL(pdf->job->out.context,
                error == OUT_OF_MEMORY ? BURIN_ERROR_MEMORY : BURIN_ERROR_LIMIT,
                "%s: the PDF could not be made: libharu's error %#lx",
                burin_output_name(pdf->job->out.output), error);
}

static burin_status save(pdf_page *pdf) {
    enum { PIECE_BYTES = 1 << 14 };
    pdf->call.HPDF_SaveToStream(pdf->document);
    TRY(check_library(pdf));
    HPDF_BYTE piece[PIECE_BYTES];
    for (HPDF_UINT32 left = pdf->call.HPDF_GetStreamSize(pdf->document), size; left > 0;
         left -= size) {
        size = left < sizeof piece ? left : sizeof piece;
        pdf->call.HPDF_ReadFromStream(pdf->document, piece, &size);
        TRY(check_library(pdf));
        print_bytes(&pdf->job->out, (const char *)piece, size);
    }
    return BURIN_OK;
}

static burin_status make_page(pdf_page *pdf) {
    vector_job *job = pdf->job;
    vec2 size = vec2_scale(job->drawing->size, pdf->scale);
    if (lesser(size.x, size.y) < HPDF_MIN_PAGE_SIZE || greater(size.x, size.y) > HPDF_MAX_PAGE_SIZE)
        return FAIL(job->out.context, BURIN_ERROR_ARGUMENT,
                    "%s: a PDF page's sides must be from %d to %d points, not %.0f x %.0f",
                    burin_output_name(job->out.output), HPDF_MIN_PAGE_SIZE, HPDF_MAX_PAGE_SIZE,
                    size.x, size.y);
    TRY(check_library(pdf));
    pdf->call.HPDF_SetCompressionMode(pdf->document, HPDF_COMP_ALL);
    pdf->page = pdf->call.HPDF_AddPage(pdf->document);
    TRY(check_library(pdf));
    TRY(pdf_font_embed(job, pdf->document, pdf->page, &pdf->font));
    TRY(check_library(pdf));
    begin_page(pdf, (float)size.x, (float)size.y);
    for (size_t i = 0; i < job->groups.count; i++) {
        const path_group *group = &job->groups.items[i];
        if (drawing_fills_layer(job->drawing, group->layer))
            add_regions(pdf, group);
        else
            TRY(add_strokes(pdf, group->layer));
        add_notes(pdf, group);
        TRY(check_library(pdf));
    }
    return save(pdf);
}

burin_status write_pdf(vector_job *job) {
    pdf_page pdf = {.job = job,
                    .scale = job->drawing->unit * PDF_POINTS_A_MILLIMETRE,
                    .fill_alpha = UINT8_MAX,
                    .stroke_alpha = UINT8_MAX};
    TRY(LIBRARY_BIND(HPDF, job->out.context, burin_output_name(job->out.output), &pdf.call));
    pdf.document = pdf.call.HPDF_New(NULL, NULL);
    pdf.font.call = &pdf.call;
    burin_status status = make_page(&pdf);
    burin_drawing_destroy(pdf.dashes);
    ARRAY_FREE(&pdf.font.letters);
    pdf.call.HPDF_Free(pdf.document);
    return status;
}

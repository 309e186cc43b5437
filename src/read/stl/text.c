/* ASCII STL: solids of facets. Blocks of whole facets are parsed in parallel, then each solid
 * becomes an object. */
#include "base/parallel.h"
#include "read/formats.h"

enum { BLOCK_BYTES = 1 << 20 };

/* A "solid" or "endsolid", and how much of its block came before it. */
typedef struct boundary {
    span name;
    size_t points, faces;
} boundary;

typedef ARRAY(vec3) point_array;

typedef struct block {
    const source *file;
    span text; /* what is left */
    bool is_in_facet;
    size_t facet_start; /* the number of points before the open facet */
    point_array points;
    index_array face_sizes;
    ARRAY(boundary) boundaries;
    number_style numbers;
    const char *expected; /* instead of `text`, if parsing has failed */
} block;

typedef struct stl {
    reader *model;
    ARRAY(block) blocks;
    /* The solid being gathered. */
    span name;
    point_array points;
    index_array face_sizes;
} stl;

static burin_status expected(block *part, const char *at, const char *wanted) {
    part->text.at = at;
    part->expected = wanted;
    return BURIN_ERROR_FORMAT;
}

/* A name runs to the end of its line, unless the whole solid is written on that line. */
static span take_name(block *part) {
    span rest = part->text, name = {rest.at, rest.at};
    for (;;) {
        span word = text_take_word(&rest);
        if (span_is_empty(word) ||
            memchr(name.end, part->file->newline, (size_t)(word.at - name.end)) ||
            (text_is(word, "facet") && text_is(text_peek_word(rest), "normal")))
            break;
        name.end = word.end;
    }
    part->text.at = name.end;
    return text_trimmed(name);
}

/* Stored normals are often wrong, so whatever stands for one is passed over unread. */
static void skip_normal(block *part) {
    for (int words = 0; words < 4; words++) {
        span word = text_take_word(&part->text);
        if (text_is(word, "outer") || text_is(word, "vertex")) {
            part->text.at = word.at;
            return;
        }
    }
}

static burin_status read_in_facet(block *part, span word) {
    burin_context *context = part->file->context;
    if (text_is(word, "vertex")) {
        vec3 point;
        if (!number_take_point(&part->text, &part->numbers, &point))
            return expected(part, part->text.at, "a coordinate");
        return ARRAY_PUSH(context, &part->points, point);
    }
    if (text_is(word, "outer") || text_is(word, "loop") || text_is(word, "endloop") ||
        text_is(word, "end"))
        return BURIN_OK;
    size_t size = part->points.count - part->facet_start;
    if (size < 3 || (!text_is(word, "endfacet") && !text_is(word, "facet")))
        return expected(part, word.at, size < 3 ? "vertex" : "endloop and endfacet");
    part->is_in_facet = false;
    if (text_is(word, "facet") && text_is(text_peek_word(part->text), "normal"))
        part->text.at = word.at;
    return ARRAY_PUSH(context, &part->face_sizes, (uint32_t)size);
}

static burin_status read_between_facets(block *part, span word) {
    if (text_is(word, "facet")) {
        part->is_in_facet = true;
        part->facet_start = part->points.count;
        skip_normal(part);
        return BURIN_OK;
    }
    if (text_is(word, "color")) {
        (void)text_take_line(&part->text, part->file->newline);
        return BURIN_OK;
    }
    if (!text_is_among(word, "solid end") && !text_is(span_head(word, 8), "endsolid"))
        return expected(part, word.at, "solid, facet or endsolid");
    boundary mark = {take_name(part), part->points.count, part->face_sizes.count};
    return ARRAY_PUSH(part->file->context, &part->boundaries, mark);
}

static burin_status read_words(block *part) {
    for (span word; word = text_take_word(&part->text), !span_is_empty(word);) {
        if (*word.at == '#' || *word.at == ';' || span_starts(word, "//"))
            (void)text_take_line(&part->text, part->file->newline);
        else
            TRY(part->is_in_facet ? read_in_facet(part, word) : read_between_facets(part, word));
    }
    return part->is_in_facet ? expected(part, part->text.at, "the rest of a facet") : BURIN_OK;
}

/* Works on a copy, since neighbouring blocks share cache lines. Faults wait in their blocks, so
 * that the file's first is the one reported. */
static burin_status read_block(void *job, chunk run) {
    block *shared = &((stl *)job)->blocks.items[run.number], own = *shared;
    burin_status status = read_words(&own);
    source_done_with(own.file, shared->text);
    *shared = own;
    return own.expected ? BURIN_OK : status;
}

static burin_status split_into_blocks(stl *solids) {
    const source *file = &solids->model->file;
    for (span rest = file->bytes; !span_is_empty(rest);) {
        const char *start = rest.at;
        rest.at = span_head(rest, BLOCK_BYTES).end;
        (void)text_take_line(&rest, file->newline);
        while (!span_is_empty(rest) &&
               !text_is(text_trimmed(text_take_line(&rest, file->newline)), "endfacet"))
            continue;
        TRY(ARRAY_PUSH(file->context, &solids->blocks, (block){file, .text = {start, rest.at}}));
    }
    return BURIN_OK;
}

static void gather(stl *solids, const block *part, boundary from, boundary to) {
    for (size_t i = from.points; i < to.points; i++)
        solids->points.items[solids->points.count++] = part->points.items[i];
    for (size_t i = from.faces; i < to.faces; i++)
        solids->face_sizes.items[solids->face_sizes.count++] = part->face_sizes.items[i];
}

static burin_status end_solid(stl *solids) {
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){solids->points.items, solids->points.count, 0, BURIN_FLOAT64};
    data.face_count = solids->face_sizes.count;
    data.face_sizes = solids->face_sizes.items;
    data.precision =
        number_style_precision(&solids->model->numbers, solids->points.items, solids->points.count);
    solids->points.count = solids->face_sizes.count = 0;
    return reader_add(solids->model, &data, solids->name);
}

static void free_block(block *part) {
    ARRAY_FREE(&part->points);
    ARRAY_FREE(&part->face_sizes);
    ARRAY_FREE(&part->boundaries);
}

static burin_status check_blocks(stl *solids) {
    reader *model = solids->model;
    size_t points = 0, faces = 0;
    for (size_t i = 0; i < solids->blocks.count; i++) {
        const block *part = &solids->blocks.items[i];
        if (part->expected)
            return source_expected(&model->file, part->text, part->expected);
        number_style_merge(&model->numbers, &part->numbers);
        points += part->points.count;
        faces += part->face_sizes.count;
    }
    TRY(reader_check_triangles(model, faces));
    TRY(ARRAY_RESERVE(model->context, &solids->points, points));
    return ARRAY_RESERVE(model->context, &solids->face_sizes, faces);
}

static burin_status read_solids(stl *solids) {
    const source *file = &solids->model->file;
    TRY(split_into_blocks(solids));
    TRY(parallel_for(file->context, solids->blocks.count, 1, read_block, solids));
    TRY(check_blocks(solids));
    for (size_t i = 0; i < solids->blocks.count; i++) {
        block *part = &solids->blocks.items[i];
        boundary last = {0};
        for (size_t j = 0; j < part->boundaries.count; j++) {
            gather(solids, part, last, part->boundaries.items[j]);
            TRY(end_solid(solids));
            last = part->boundaries.items[j];
            solids->name = last.name;
        }
        gather(solids, part, last,
               (boundary){.points = part->points.count, .faces = part->face_sizes.count});
        free_block(part);
    }
    if (solids->face_sizes.count > 0)
        source_warn(file, file->bytes.end - 1, "there is no endsolid; the file may be cut short");
    return end_solid(solids);
}

burin_status stl_read_text(reader *model) {
    TRY(source_decode_text(&model->file));
    stl solids = {.model = model, .name = span_of("")};
    burin_status status = read_solids(&solids);
    for (size_t i = 0; i < solids.blocks.count; i++)
        free_block(&solids.blocks.items[i]);
    ARRAY_FREE(&solids.blocks);
    ARRAY_FREE(&solids.points);
    ARRAY_FREE(&solids.face_sizes);
    return status;
}

/* Blocks of lines are read twice, in parallel. The first pass only counts, which tells the second
 * where each point goes and what a relative index means. */
#include "read/obj/obj_file.h"
#include "base/parallel.h"

enum { BLOCK_BYTES = 1 << 18, MOST_POINT_EXTRAS = 4 };

static obj_keyword rare_keyword(span word) {
    static const struct {
        const char *names;
        obj_keyword keyword;
    } keywords[] = {
        {"g", OBJ_GROUP},
        {"usemtl", OBJ_USE_MATERIAL},
        {"o", OBJ_OBJECT},
        {"mtllib", OBJ_LIBRARY},
        {"fo", OBJ_FACE},
        {"l p curv surf", OBJ_NOT_A_FACE},
        {"s vp vc mg cstype deg bmat step curv2 parm trim hole scrv sp end con bevel c_interp "
         "d_interp lod maplib usemap shadow_obj trace_obj ctech stech",
         OBJ_IGNORED},
    };
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (text_is_among(word, keywords[i].names))
            return keywords[i].keyword;
    return OBJ_UNKNOWN;
}

static inline obj_keyword take_keyword(span *line) {
    if (text_is_done(line))
        return OBJ_IGNORED;
    span word = text_take_word(line);
    return text_is(word, "f")    ? OBJ_FACE
           : text_is(word, "v")  ? OBJ_POINT
           : text_is(word, "vt") ? OBJ_UV
           : text_is(word, "vn") ? OBJ_NORMAL
                                 : rare_keyword(word);
}

static burin_status split_into_blocks(obj_file *obj) {
    const source *file = &obj->model->file;
    for (span rest = file->bytes; !span_is_empty(rest);) {
        const char *start = rest.at;
        rest.at = span_head(rest, BLOCK_BYTES).end;
        (void)text_take_line(&rest, file->newline);
        (void)text_take_statement(&rest, file->newline);
        TRY(ARRAY_PUSH(file->context, &obj->blocks, (obj_block){.text = {start, rest.at}}));
    }
    return BURIN_OK;
}

/* Six numbers in a "v" are a point and a colour. Gaps cost less to count than numbers. */
static bool may_have_color(span line) {
    int gaps = 0;
    for (const char *c = line.at; c < line.end; c++)
        gaps += (unsigned char)*c <= ' ';
    return gaps >= 6;
}

static burin_status count_block(void *job, chunk run) {
    obj_file *obj = job;
    obj_block *block = &obj->blocks.items[run.number];
    for (span rest = block->text; !span_is_empty(rest);) {
        span line = text_take_statement(&rest, obj->model->file.newline);
        obj_keyword keyword = take_keyword(&line);
        if (keyword <= OBJ_FACE)
            block->counts[keyword]++;
        if (keyword == OBJ_POINT && !block->may_have_colors)
            block->may_have_colors = may_have_color(line);
    }
    return BURIN_OK;
}

static burin_status allocate_lists(obj_file *obj) {
    bool has_colors = false;
    for (size_t i = 0; i < obj->blocks.count; i++) {
        obj_block *block = &obj->blocks.items[i];
        for (int list = 0; list <= OBJ_FACE; list++) {
            block->before[list] = obj->counts[list];
            obj->counts[list] += block->counts[list];
        }
        has_colors |= block->may_have_colors;
    }
    burin_context *context = obj->model->context;
    TRY(reader_check_triangles(obj->model, obj->counts[OBJ_FACE]));
    TRY(ALLOCATE(context, obj->points, obj->counts[OBJ_POINT]));
    TRY(ALLOCATE(context, obj->uvs, obj->counts[OBJ_UV]));
    TRY(ALLOCATE(context, obj->normals, obj->counts[OBJ_NORMAL]));
    TRY(ALLOCATE(context, obj->face_sizes, obj->counts[OBJ_FACE]));
    return has_colors ? ALLOCATE(context, obj->colors, obj->counts[OBJ_POINT]) : BURIN_OK;
}

/* One block on its way through the second pass. */
typedef struct parser {
    const obj_file *obj;
    obj_block *block;
    size_t next[OBJ_FACE + 1];
} parser;

static burin_status expected(parser *state, span rest, const char *wanted) {
    state->block->error = (obj_fault){rest, wanted};
    return BURIN_ERROR_FORMAT;
}

/* Reads from `fewest` to `most` numbers, which must end the line. */
static burin_status parse_numbers(parser *state, span line, int fewest, int most, float *values,
                                  int *count) {
    for (*count = 0; *count < fewest || !text_is_done(&line); ++*count) {
        double value;
        if (*count == most)
            return expected(state, line, "the end of the line");
        if (!number_take(&line, &state->block->numbers, &value))
            return expected(state, line, "a number");
        values[*count] = (float)value;
    }
    return BURIN_OK;
}

/* After x, y and z comes nothing, a weight that only curves use, or a colour. */
static burin_status parse_point(parser *state, span line) {
    size_t index = state->next[OBJ_POINT]++;
    if (!number_take_point(&line, &state->block->numbers, &state->obj->points[index])) {
        if (text_is_done(&line) || line.end == state->obj->model->file.bytes.end)
            return expected(state, line, "a coordinate");
        if (!state->block->bad_point.expected)
            state->block->bad_point = (obj_fault){line, "a coordinate"};
        state->obj->points[index] = (vec3){NAN, NAN, NAN};
        line.at = line.end;
    }
    float extras[MOST_POINT_EXTRAS];
    int count;
    TRY(parse_numbers(state, line, 0, MOST_POINT_EXTRAS, extras, &count));
    if (count == 2)
        return expected(state, (span){line.end, line.end}, "a colour's third number");
    if (!state->obj->colors)
        return BURIN_OK;
    for (int channel = 0; channel < 4; channel++)
        state->obj->colors[index][channel] = count >= 3 && channel < 3 ? extras[channel] : -1;
    return BURIN_OK;
}

static burin_status parse_uv(parser *state, span line) {
    float values[3] = {0};
    int count;
    TRY(parse_numbers(state, line, 1, 3, values, &count));
    memcpy(state->obj->uvs[state->next[OBJ_UV]++], values, sizeof *state->obj->uvs);
    return BURIN_OK;
}

static burin_status parse_normal(parser *state, span line) {
    int count;
    return parse_numbers(state, line, 3, 3, state->obj->normals[state->next[OBJ_NORMAL]++], &count);
}

/* Indices count from 1, or back from the latest entry. BURIN_NONE if there is no such entry. */
static inline uint32_t resolve(const parser *state, int list, int64_t index) {
    uint64_t place = (uint64_t)(index < 0 ? (int64_t)state->next[list] + index : index - 1);
    return place < state->obj->counts[list] && place < BURIN_NONE ? (uint32_t)place : BURIN_NONE;
}

static inline burin_status parse_corner(parser *state, span *line, uint32_t corner[OBJ_LISTS]) {
    span start = *line;
    int64_t index;
    if (!number_take_digits(line, &index))
        return expected(state, start, "a vertex number");
    corner[OBJ_POINTS] = resolve(state, OBJ_POINTS, index);
    if (corner[OBJ_POINTS] == BURIN_NONE)
        return expected(state, start, "the number of a vertex that the file has");
    for (int list = OBJ_UVS; list < OBJ_LISTS && span_starts(*line, "/"); list++) {
        line->at++;
        if (!number_take_digits(line, &index))
            continue;
        corner[list] = resolve(state, list, index);
        if (corner[list] == BURIN_NONE && !state->block->stray_attribute.expected)
            state->block->stray_attribute =
                (obj_fault){start, list == OBJ_UVS ? "texture coordinate" : "normal"};
    }
    if (!span_is_empty(*line) && !text_is_gap(line->at, line->end) && *line->at != '#')
        return expected(state, start, "a corner such as 1, 1/2, 1//3 or 1/2/3");
    return BURIN_OK;
}

static burin_status parse_face(parser *state, span line) {
    const obj_file *obj = state->obj;
    uint32_t size = 0;
    for (; !text_is_done(&line); size++) {
        uint32_t corner[OBJ_LISTS] = {BURIN_NONE, BURIN_NONE, BURIN_NONE};
        TRY(parse_corner(state, &line, corner));
        for (int list = 0; list < OBJ_LISTS; list++)
            if (obj->counts[list] > 0)
                TRY(ARRAY_PUSH(obj->model->context, &state->block->corners[list], corner[list]));
    }
    if (size < 3 && line.end == obj->model->file.bytes.end)
        return expected(state, line, "a face's third corner");
    obj->face_sizes[state->next[OBJ_FACE]++] = size;
    return BURIN_OK;
}

static burin_status parse_statement(parser *state, span line) {
    obj_block *block = state->block;
    span whole = line;
    obj_keyword keyword = take_keyword(&line);
    switch (keyword) {
    case OBJ_POINT:
        return parse_point(state, line);
    case OBJ_UV:
        return parse_uv(state, line);
    case OBJ_NORMAL:
        return parse_normal(state, line);
    case OBJ_FACE:
        return parse_face(state, line);
    case OBJ_NOT_A_FACE:
        block->skipped++;
        return BURIN_OK;
    case OBJ_UNKNOWN:
        if (!block->unknown.at)
            block->unknown = text_peek_word(whole);
        return BURIN_OK;
    case OBJ_IGNORED:
        return BURIN_OK;
    default:
        return ARRAY_PUSH(
            state->obj->model->context, &block->events,
            (obj_event){keyword, text_name(line), state->next[OBJ_FACE] - block->before[OBJ_FACE]});
    }
}

static burin_status parse_block(void *job, chunk run) {
    const obj_file *obj = job;
    parser state = {obj, &obj->blocks.items[run.number], {0}};
    memcpy(state.next, state.block->before, sizeof state.next);
    for (int list = 0; list < OBJ_LISTS; list++)
        if (obj->counts[list] > 0)
            TRY(ARRAY_RESERVE(obj->model->context, &state.block->corners[list],
                              3 * state.block->counts[OBJ_FACE]));
    burin_status status = BURIN_OK;
    for (span rest = state.block->text; status == BURIN_OK && !span_is_empty(rest);)
        status = parse_statement(&state, text_take_statement(&rest, obj->model->file.newline));
    source_done_with(&obj->model->file, state.block->text);
    return state.block->error.expected ? BURIN_OK : status;
}

static bool faces_use_bad_points(const obj_file *obj) {
    for (size_t i = 0; i < obj->blocks.count; i++) {
        const index_array *corners = &obj->blocks.items[i].corners[OBJ_POINTS];
        for (size_t j = 0; j < corners->count; j++)
            if (isnan(obj->points[corners->items[j]].x))
                return true;
    }
    return false;
}

static burin_status report_blocks(obj_file *obj) {
    reader *model = obj->model;
    obj_fault bad_point = {0}, stray = {0};
    span unknown = {0};
    for (size_t i = 0; i < obj->blocks.count; i++) {
        const obj_block *block = &obj->blocks.items[i];
        if (block->error.expected)
            return source_expected(&model->file, block->error.rest, block->error.expected);
        bad_point = bad_point.expected ? bad_point : block->bad_point;
        stray = stray.expected ? stray : block->stray_attribute;
        unknown = unknown.at ? unknown : block->unknown;
        model->skipped += block->skipped;
        number_style_merge(&model->numbers, &block->numbers);
    }
    if (bad_point.expected && (obj->counts[OBJ_FACE] == 0 || faces_use_bad_points(obj)))
        return source_expected(&model->file, bad_point.rest, bad_point.expected);
    if (bad_point.expected)
        source_warn(&model->file, bad_point.rest.at, "ignored a damaged vertex that no face uses");
    if (unknown.at)
        source_warn(&model->file, unknown.at, "ignored lines that are not OBJ, such as \"%.*s\"",
                    QUOTE(unknown));
    if (stray.expected)
        source_warn(&model->file, stray.rest.at, "a face names a %s that the file does not have",
                    stray.expected);
    return BURIN_OK;
}

burin_status obj_parse(obj_file *obj) {
    burin_context *context = obj->model->context;
    TRY(split_into_blocks(obj));
    TRY(parallel_for(context, obj->blocks.count, 1, count_block, obj));
    TRY(allocate_lists(obj));
    TRY(parallel_for(context, obj->blocks.count, 1, parse_block, obj));
    return report_blocks(obj);
}

void obj_free(obj_file *obj) {
    for (size_t i = 0; i < obj->blocks.count; i++) {
        for (int list = 0; list < OBJ_LISTS; list++)
            ARRAY_FREE(&obj->blocks.items[i].corners[list]);
        ARRAY_FREE(&obj->blocks.items[i].events);
    }
    ARRAY_FREE(&obj->blocks);
    memory_free(obj->points);
    memory_free(obj->uvs);
    memory_free(obj->normals);
    memory_free(obj->colors);
    memory_free(obj->face_sizes);
}

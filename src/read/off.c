/* Geomview's OFF: an optional keyword [ST][C][N][4][n]OFF, three counts, points, then faces. */
#include "read/formats.h"
#include "read/lists.h"

enum { MOST_EXTRAS = 9 }; /* a normal, a colour and texture coordinates */

typedef struct off {
    reader *model;
    span text; /* what follows `row` */
    span row;
    bool has_uvs, has_colors, has_normals, has_weights, has_dimension;
    uint32_t point_count, face_count;
    mesh_lists lists;
} off;

static bool take_prefix(span *word, const char *prefix) {
    bool is_there = text_is(span_head(*word, strlen(prefix)), prefix);
    word->at += is_there ? strlen(prefix) : 0;
    return is_there;
}

/* The counts may follow with no space, as they do in the ModelNet collection. */
static bool take_keyword(span *text, off *file) {
    span word = text_peek_word(*text);
    file->has_uvs = take_prefix(&word, "ST");
    file->has_colors = take_prefix(&word, "C");
    file->has_dimension = span_starts(word, "nOFF");
    file->has_normals = !file->has_dimension && take_prefix(&word, "N");
    file->has_colors |= take_prefix(&word, "C");
    file->has_weights = take_prefix(&word, "4");
    file->has_dimension |= take_prefix(&word, "n");
    if (!take_prefix(&word, "OFF") || !(text_is_done(&word) || is_digit(*word.at)))
        return false;
    text->at = word.at;
    return true;
}

bool off_has_keyword(span row) { return take_keyword(&row, &(off){0}); }

static burin_status take_below(off *file, uint32_t limit, const char *wanted, uint32_t *value) {
    span before = file->row;
    double number;
    if (number_take(&file->row, &file->model->numbers, &number) && as_index(number, limit, value))
        return BURIN_OK;
    return source_expected(&file->model->file, before, wanted);
}

static void next_row(off *file) {
    file->row = text_take_row(&file->text, file->model->file.newline);
}

static burin_status take_count(off *file, const char *wanted, uint32_t *count) {
    if (text_is_done(&file->row))
        next_row(file);
    return take_below(file, UINT32_MAX, wanted, count);
}

static burin_status read_header(off *file) {
    const source *text = &file->model->file;
    next_row(file);
    if (off_has_keyword(file->row))
        (void)take_keyword(&file->row, file);
    if (text_is(text_peek_word(file->row), "BINARY"))
        return REFUSE(text, BURIN_ERROR_UNSUPPORTED, "binary OFF is not read; save it as text");
    uint32_t dimension = 3;
    if (file->has_dimension)
        TRY(take_count(file, "the number of dimensions", &dimension));
    if (dimension != 3)
        return REFUSE(text, BURIN_ERROR_UNSUPPORTED, "has %u dimensions, not 3", dimension);
    TRY(take_count(file, "the number of vertices", &file->point_count));
    return take_count(file, "the number of faces", &file->face_count);
}

/* The numbers that are left on the row. */
static burin_status take_extras(off *file, double extras[MOST_EXTRAS], size_t *count) {
    for (*count = 0; !text_is_done(&file->row); ++*count)
        if (*count == MOST_EXTRAS ||
            !number_take(&file->row, &file->model->numbers, &extras[*count]))
            return source_expected(&file->model->file, file->row, "a number or the line's end");
    return BURIN_OK;
}

/* One number alone is a place in a colour map that the file does not hold. */
static burin_status append_color(off *file, float_array *list, const double *numbers,
                                 size_t count) {
    double color[4] = {-1, -1, -1, -1};
    if (count >= 3)
        memcpy(color, numbers, 3 * sizeof *numbers);
    return lists_append(file->model->context, list, color, 4);
}

static burin_status read_point(off *file) {
    reader *model = file->model;
    vec3 point;
    double weight = 1, extras[MOST_EXTRAS];
    if (!number_take_point(&file->row, &model->numbers, &point) ||
        (file->has_weights && !number_take(&file->row, &model->numbers, &weight)))
        return source_expected(&model->file, file->row, "a coordinate");
    TRY(ARRAY_PUSH(model->context, &file->lists.points, vec3_scale(point, 1 / weight)));
    size_t count, first = file->has_normals ? 3 : 0, last = file->has_uvs ? 2 : 0;
    TRY(take_extras(file, extras, &count));
    if (count < first + last)
        return source_expected(&model->file, file->row, "the values that the keyword promises");
    if (file->has_normals)
        TRY(lists_append(model->context, &file->lists.normals, extras, 3));
    if (file->has_colors)
        TRY(append_color(file, &file->lists.point_colors, extras + first, count - first - last));
    return BURIN_OK;
}

static burin_status read_face(off *file) {
    mesh_lists *lists = &file->lists;
    uint32_t size, corner;
    TRY(take_below(file, UINT32_MAX, "a face's number of corners", &size));
    for (uint32_t i = 0; i < size; i++) {
        TRY(take_below(file, file->point_count, "the number of a vertex that the file has",
                       &corner));
        TRY(ARRAY_PUSH(file->model->context, &lists->corners, corner));
    }
    double extras[MOST_EXTRAS];
    size_t count;
    TRY(take_extras(file, extras, &count));
    if (size == 0 || count == 2)
        return DAMAGED(&file->model->file, file->row.at,
                       "this is not a face; check the header's number of vertices");
    TRY(lists_end_face(file->model, lists, size));
    while (size >= 3 && (count >= 3 || lists->face_colors.count > 0) &&
           lists->face_colors.count < 4 * lists->face_sizes.count) {
        bool is_this_face = lists->face_colors.count + 4 == 4 * lists->face_sizes.count;
        TRY(append_color(file, &lists->face_colors, extras, is_this_face ? count : 0));
    }
    return BURIN_OK;
}

/* Rows of two corners are edges, which some writers list after the faces without counting them. */
static burin_status read_rows(off *file) {
    const source *text = &file->model->file;
    TRY(read_header(file));
    for (uint32_t i = 0; i < file->point_count; i++) {
        next_row(file);
        TRY(read_point(file));
    }
    file->model->loose_points = file->point_count;
    size_t rows = 0;
    for (; next_row(file), !span_is_empty(file->row); rows++)
        TRY(read_face(file));
    if (rows < file->face_count)
        return DAMAGED(text, text->bytes.end,
                       "the file is cut short: it ends after %zu of %u faces", rows,
                       file->face_count);
    if (file->lists.face_sizes.count > file->face_count)
        source_warn(text, NULL, "the header promises %u faces, but the file holds %zu",
                    file->face_count, file->lists.face_sizes.count);
    return BURIN_OK;
}

burin_status off_read(reader *model) {
    TRY(source_decode_text(&model->file));
    burin_scene_set_up_axis(model->scene, BURIN_UP_Y);
    off file = {.model = model, .text = model->file.bytes};
    return lists_finish(model, &file.lists, read_rows(&file));
}

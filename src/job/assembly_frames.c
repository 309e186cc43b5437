#include "job/assembly_frames.h"

#include "base/context.h"
#include "base/stats.h"
#include "compose/assembly/balloons.h"
#include "compose/assembly/table_room.h"
#include "compose/assembly/trails.h"
#include "job/page.h"

/* Of the picture: the most that the parts list takes across, and its margin off paper. */
static const double TABLE_SHARE = 0.35, MARGIN_SHARE = 0.03;
static const double LEAST_LEGIBLE_MILLIMETRES = 1.5;
/* On a sheet: the largest that it may be, in millimetres. */
static const vec2 SHEET_TABLE = {180, 90};

static vec2 picture_of(const burin_camera *camera) { return (vec2){camera->width, camera->height}; }

static double lettering_unit(const burin_job *job) {
    return page_lettering_unit(&job->asked, &job->first.camera);
}

static room_request room_wanted(const burin_job *job, const burin_scene *extent) {
    const settings *asked = &job->asked;
    vec2 picture = picture_of(&job->first.camera);
    bool is_framed =
        !given(asked, OPTION_EYE) && !given(asked, OPTION_CAMERA) && !given(asked, OPTION_TARGET);
    return (room_request){
        .margin = page_is_paper(asked) ? 1 : MARGIN_SHARE * lesser(picture.x, picture.y),
        .clearance = balloons_room(job->apart.parts.kinds.count, lettering_unit(job), picture),
        .may_shift = is_framed,
        .may_zoom = is_framed && !given(asked, OPTION_SCALE) && !given(asked, OPTION_ORTHO),
        .has_shadow = is_framed && extent->has_ground,
        .turns = is_framed && given(asked, OPTION_ORBIT)};
}

static void warn_of_small_table(burin_context *context, const burin_job *job) {
    if (job->apart.table.text_height < LEAST_LEGIBLE_MILLIMETRES * lettering_unit(job))
        context_warn(context, "the list of %zu kinds of part is in very small letters; try %s",
                     job->apart.parts.kinds.count,
                     page_is_paper(&job->asked) ? "larger paper" : "a large --paper");
}

burin_status job_make_room_for_parts(burin_context *context, burin_job *job,
                                     const burin_scene *extent) {
    job_assembly *apart = &job->apart;
    if (!given(&job->asked, OPTION_BALLOONS) || given(&job->asked, OPTION_SHEET))
        return BURIN_OK;
    room_request wanted = room_wanted(job, extent);
    vec2 picture = picture_of(&job->first.camera);
    apart->table = parts_table_fit(&apart->parts, lettering_unit(job),
                                   (vec2){TABLE_SHARE * picture.x, picture.y - 2 * wanted.margin});
    wanted.table = apart->table.size;
    bool is_clear;
    TRY(make_table_room(context, extent, &wanted, &job->first.camera, &apart->table_box,
                        &is_clear));
    warn_of_small_table(context, job);
    if (!is_clear)
        context_warn(context, "the parts list may cover the model: this view leaves it no corner");
    return BURIN_OK;
}

void job_ask_room_for_parts(const burin_job *job, double unit, page_needs *needs) {
    const part_list *parts = &job->apart.parts;
    if (!given(&job->asked, OPTION_BALLOONS) || !given(&job->asked, OPTION_SHEET))
        return;
    needs->table = parts_table_fit(parts, unit, vec2_scale(SHEET_TABLE, unit)).size;
    needs->pictorial_room = balloons_room(parts->kinds.count, unit, picture_of(&job->first.camera));
}

/* The plane stays where it is, and the parts pass through it. */
static burin_status cut_again(burin_context *context, burin_job *job) {
    job_assembly *apart = &job->apart;
    burin_section section = job->section.section;
    section_cache_clear(&job->section);
    section_cache_clear(&apart->ghost_section);
    if (apart->with_ghosts)
        TRY(section_cache_fill(context, &apart->ghost_section, apart->with_ghosts, &section));
    return section_cache_fill(context, &job->section, apart->solid, &section);
}

burin_status job_pose_parts(burin_context *context, burin_job *job, int frame) {
    job_assembly *apart = &job->apart;
    if (!apart->extent || frame < 0 || frame >= job->asked.frames)
        return BURIN_OK;
    double amount = explosion_amount(&job->asked, frame);
    bool is_cut = given(&job->asked, OPTION_SECTION);
    if (amount == apart->amount)
        return BURIN_OK;
    job_drop_frame(job);
    job->shown = NULL;
    TRY(assembly_pose(context, apart, amount));
    if (is_cut)
        TRY(cut_again(context, job));
    job->shown = is_cut ? job->section.cut : apart->solid;
    return BURIN_OK;
}

static burin_status add_balloons_and_table(burin_context *context, const burin_job *job,
                                           const page_layout *layout, size_t view,
                                           burin_drawing *drawing) {
    const job_assembly *apart = &job->apart;
    const drawing_view *seen = &drawing->views.items[view];
    balloon_request wanted = {&apart->parts,
                              layout->views[view].scene,
                              assembly_with_ghosts(apart),
                              seen,
                              page_box_moved(apart->table_box, seen->origin),
                              lettering_unit(job)};
    parts_table table = apart->table;
    if (layout->views[view].role == VIEW_PICTORIAL) {
        wanted.table = layout->table;
        vec2 room = page_box_size(page_box_grown(layout->table, 1e-6));
        table = parts_table_fit(&apart->parts, wanted.unit, room);
        wanted.table.low = vec2_sub(wanted.table.high, table.size);
    }
    TRY(parts_table_add(context, &apart->parts, &table, wanted.table.low, drawing));
    stage timer = stage_begin(context, "balloons");
    return stage_end(context, &timer, balloons_add(context, &wanted, drawing));
}

burin_status job_draw_parts(burin_context *context, const burin_job *job, const page_layout *layout,
                            const burin_draw_options *options, burin_drawing *drawing) {
    const job_assembly *apart = &job->apart;
    bool adds_fill = job->asked.traits & TRAIT_DRAWING && options->fill_faces == BURIN_FACES_NONE;
    for (size_t i = 0; i < layout->view_count && apart->solid; i++) {
        const drawing_view *seen = &drawing->views.items[i];
        const page_view *shown = &layout->views[i];
        if (apart->highlighted.of && adds_fill)
            TRY(highlights_add(context, shown->scene, seen, options, apart->highlighted, drawing));
        if (apart->with_ghosts)
            TRY(ghosts_add(context, assembly_with_ghosts(apart), seen, options, apart->ghosted,
                           drawing));
        TRY(trails_add(context, shown->scene, seen, &apart->trails, drawing));
        if (given(&job->asked, OPTION_BALLOONS) &&
            (shown->role == VIEW_PICTORIAL || shown->role == VIEW_SINGLE))
            TRY(add_balloons_and_table(context, job, layout, i, drawing));
    }
    return BURIN_OK;
}

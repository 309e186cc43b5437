#include "batch.h"

#include "commands/draw.h"
#include "commands/paths.h"
#include "crew.h"
#include "naming.h"
#include "process/process.h"
#include "process/progress.h"
#include "report.h"

#include <stdlib.h>
#include <string.h>

/* What is wrong for every model is said once. */
static outcome check_shared_inputs(burin_context *context, const request *asked) {
    const char *camera = asked->saved_camera_path;
    if (camera && (strchr(camera, '/') || strcmp(path_extension(camera), ".json") != 0))
        return COMPLAIN(MISUSED,
                        "in a batch, --save-camera takes a name that ends in .json and has "
                        "no folder, such as camera.json");
    CHECK(draw_check(context, asked));
    return report(context, burin_job_read_camera(context, asked->job));
}

/* By its name alone, so that shards agree even if they list the collection differently. */
static bool is_in_shard(const member *model, batch_shard shard) {
    return digest_text(0, model->name) % (uint64_t)shard.count == (uint64_t)shard.number - 1;
}

static outcome find_due(batch *run, size_t *due, size_t *count) {
    for (size_t i = 0; i < run->models.count && !process_is_stopping(); i++) {
        const member *model = &run->models.members[i];
        if (!is_in_shard(model, run->asked->batch.shard))
            continue;
        progress_of_stage(NULL, "checking", (double)i / (double)run->models.count);
        char path[PATH_MAX];
        CHECK(batch_record_path(run, model, path));
        if (!run->asked->batch.force && record_is_current(&run->outputs, path, model, run->options))
            run->current++;
        else
            due[(*count)++] = i;
    }
    return DONE;
}

static outcome draw_due(batch *run, size_t cores) {
    size_t count = 0, *due = calloc(run->models.count, sizeof *due);
    CHECK(allocated(due));
    outcome result = find_due(run, due, &count);
    if (result == DONE)
        result = crew_draw(run, due, count, cores);
    free(due);
    return result;
}

static outcome draw_collection(batch *run, size_t cores) {
    const request *asked = run->asked;
    CHECK(store_open(asked->output, &run->outputs));
    CHECK(collection_gather(asked, &run->models));
    run->failed = run->models.failures;
    record_options(asked, run->options);
    CHECK(draw_due(run, cores));
    if (asked->batch.report)
        CHECK(report_write(&run->outputs, &run->models));
    if (!asked->quiet)
        say("%zu drawn, %zu up to date, %zu failed", run->drawn, run->current, run->failed);
    return run->failed > 0 ? FAILED : DONE;
}

outcome batch_run(burin_context *context, const request *asked) {
    CHECK(check_shared_inputs(context, asked));
    batch run = {.asked = asked};
    outcome result = draw_collection(&run, (size_t)burin_context_threads(context));
    collection_free(&run.models);
    store_close(&run.outputs);
    return result;
}

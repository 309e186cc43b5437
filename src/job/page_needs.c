#include "job/page_needs.h"

#include "job/assembly_frames.h"
#include "job/dimensioning.h"

burin_status page_needs_of(burin_context *context, const burin_job *job, double unit,
                           page_needs *needs) {
    (void)context;
    *needs = (page_needs){0};
    job_ask_room_for_parts(job, unit, needs);
    job_need_dimensions(&job->asked, unit, needs);
    return BURIN_OK;
}

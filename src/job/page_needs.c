#include "job/page_needs.h"

#include "job/assembly_frames.h"
#include "job/dimensioning.h"

page_needs page_needs_of(const burin_job *job, double unit) {
    page_needs needs = {0};
    job_ask_room_for_parts(job, unit, &needs);
    job_ask_room_for_dimensions(job, unit, &needs);
    return needs;
}

/* A job's page, where that is a sheet of several views. */
#ifndef JOB_PAGE_SHEET_H
#define JOB_PAGE_SHEET_H

#include "job/job.h"

#include "compose/paper/page_layout.h"

/* For a --scale with no --paper: sets the job's paper to the smallest that holds the sheet. */
burin_status page_sheet_choose_paper(burin_context *context, burin_job *job,
                                     const burin_scene *shown);

/* `drawing` is the caller's to destroy after a failure too. */
burin_status page_sheet_draw(burin_context *context, const burin_job *job, const shot *taken,
                             const burin_draw_options *options, burin_drawing **drawing,
                             page_layout *layout);

#endif

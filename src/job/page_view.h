/* A job's page, where it has one view. The camera's picture is what the furniture leaves. */
#ifndef JOB_PAGE_VIEW_H
#define JOB_PAGE_VIEW_H

#include "job/job.h"

#include "compose/paper/page_layout.h"

/* Sets the job's first shot; and its paper, where --scale needs more than A4 and none is given. */
burin_status page_view_compose(burin_context *context, burin_job *job, const burin_scene *shown);

/* Moves a drawn view to its place on the page, and adds the furniture. */
burin_status page_view_finish(burin_context *context, const burin_job *job, burin_drawing *drawing,
                              page_layout *layout);

#endif

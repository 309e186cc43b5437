#include "job/page_needs.h"

burin_status page_needs_of(burin_context *context, const burin_job *job, double unit,
                           page_needs *needs) {
    (void)context, (void)job, (void)unit;
    *needs = (page_needs){0};
    return BURIN_OK;
}

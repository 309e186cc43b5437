/* Usage: patent MODEL SHEET.pdf */
#include <burin_io.h>
#include <stdio.h>

int main(int argc, const char **argv) {
    burin_context *context = NULL;
    burin_job *job = NULL;
    bool failed = argc != 3 || burin_context_create(NULL, &context) ||
                  burin_job_create(context, &job) ||
                  burin_job_set(context, job, "style", "patent") ||
                  burin_job_set(context, job, "sheet", "third-angle") ||
                  burin_job_read(context, job, &argv[1], 1, NULL) ||
                  burin_job_write_file(context, job, argv[2]);
    if (failed)
        fprintf(stderr, "%s\n",
                argc == 3 ? burin_context_error(context) : "usage: patent MODEL SHEET.pdf");
    burin_job_destroy(job);
    burin_context_destroy(context);
    return failed;
}

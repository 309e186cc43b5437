/* `burin view`, a program of its own so that `burin` needs no display library. */
#include "arguments/parse.h"
#include "commands/help.h"
#include "controls.h"
#include "process/process.h"
#include "window.h"

static outcome print_help(void) {
    CHECK(help_print_command(COMMAND_VIEW));
    puts("\nIn the window:");
    controls_print(stdout);
    return finish_printing();
}

static outcome show(const request *asked) {
    viewer state = {.asked = asked, .job = asked->job};
    CHECK(process_create_context(asked, &state.context));
    outcome result = viewer_open(&state);
    if (result == DONE)
        result = window_run(&state);
    viewer_close(&state);
    burin_context_destroy(state.context);
    return result;
}

int main(int argc, char **argv) {
    request asked;
    outcome result = request_parse(COMMAND_VIEW, argc, argv, &asked);
    if (result == DONE)
        result = asked.help ? print_help() : asked.version ? help_print_version() : show(&asked);
    burin_job_destroy(asked.job);
    return (int)result;
}

/* `burin view`, a program of its own so that `burin` needs no display library. */
#include "controls.h"
#include "help.h"
#include "models.h"
#include "process.h"
#include "window.h"

static outcome print_help(void) {
    CHECK(help_print_command(COMMAND_VIEW));
    puts("\nIn the window:");
    controls_print(stdout);
    return finish_printing();
}

static outcome load_and_show(viewer *state, const settings *asked) {
    CHECK(process_create_context(asked, &state->context));
    CHECK(models_load(state->context, asked, &state->scene));
    shot first;
    CHECK(shot_compose(state->context, asked, state->scene, &first));
    state->size = (picture_size){first.camera.width, first.camera.height};
    state->line = state->first;
    CHECK(viewer_show(state, &state->line));
    return window_run(state);
}

static outcome run(int count, char **words) {
    settings asked;
    CHECK(settings_parse(COMMAND_VIEW, count, words, &asked));
    if (asked.help)
        return print_help();
    if (asked.version)
        return help_print_version();
    viewer state = {0};
    recipe_init(&state.first, &asked, count, words);
    outcome result = load_and_show(&state, &asked);
    picture_free(&state.frame);
    burin_scene_destroy(state.cut);
    burin_scene_destroy(state.scene);
    burin_context_destroy(state.context);
    return result;
}

int main(int argc, char **argv) { return (int)run(argc, argv); }

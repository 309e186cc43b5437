#include "controls.h"

#include "save.h"

static const double ZOOM_A_NOTCH = 1.15, ARROW_DRAG = 20, SPIN_DRAG_A_SECOND = 80;

static void orbit(viewer *state, burin_point drag) {
    state->at_light = false;
    viewer_show(state, burin_job_orbit(state->context, state->job, drag));
}

static void drag_light(viewer *state, burin_point drag) {
    burin_status status = burin_job_drag_light(state->context, state->job, drag);
    if (status == BURIN_OK && state->at_light)
        status = burin_job_look_from_light(state->context, state->job);
    viewer_show(state, status);
}

/* An option with no value has its first choice. */
static const char *next_choice(const burin_job *job, const char *name) {
    burin_option option = burin_option_defaults();
    burin_option_find(name, &option);
    const char *present = burin_job_get(job, name), *const *choice = option.choices;
    while (present && choice[1] && SDL_strcasecmp(*choice, present) != 0)
        choice++;
    return choice[1] ? choice[1] : option.choices[0];
}

static void step_option(viewer *state, const char *name) {
    viewer_set(state, name, next_choice(state->job, name));
}

static void next_method(viewer *state) { step_option(state, "method"); }
static void switch_edges(viewer *state) { step_option(state, "edges"); }
static void switch_shadows(viewer *state) { step_option(state, "shadows"); }
static void switch_ground(viewer *state) { step_option(state, "ground"); }

static void next_style(viewer *state) {
    burin_status status = burin_job_set(state->context, state->job, "look", NULL);
    if (status == BURIN_OK)
        status = burin_job_set(state->context, state->job, "method", NULL);
    if (status == BURIN_OK)
        status =
            burin_job_set(state->context, state->job, "style", next_choice(state->job, "style"));
    viewer_show(state, status);
}

static void switch_projection(viewer *state) {
    viewer_show(state, burin_job_switch_projection(state->context, state->job));
}

/* A pan by nothing states the camera in the options that come_back_from_light takes. */
static burin_status go_to_light(viewer *state) {
    burin_status status = burin_job_pan(state->context, state->job, (burin_point){0});
    if (status == BURIN_OK)
        status = burin_job_copy_options(state->context, state->before_light, state->job);
    return status == BURIN_OK ? burin_job_look_from_light(state->context, state->job) : status;
}

static burin_status come_back_from_light(viewer *state) {
    static const char *const names[] = {"eye", "target", "up", "ortho", "fov"};
    burin_status status = BURIN_OK;
    for (size_t i = 0; i < LENGTH_OF(names) && status == BURIN_OK; i++)
        status = burin_job_set(state->context, state->job, names[i],
                               burin_job_get(state->before_light, names[i]));
    return status;
}

static void switch_light_view(viewer *state) {
    state->at_light = !state->at_light;
    viewer_show(state, state->at_light ? go_to_light(state) : come_back_from_light(state));
}

static void switch_spin(viewer *state) { state->spinning = !state->spinning; }

static void reset(viewer *state) {
    state->at_light = state->spinning = false;
    viewer_show(state, burin_job_copy_options(state->context, state->job, state->first));
}

static void save_svg(viewer *state) { viewer_save(state, "svg"); }
static void save_png(viewer *state) { viewer_save(state, "png"); }

static const struct key_action {
    SDL_Keycode key;
    void (*act)(viewer *state);
    const char *help;
} key_actions[] = {{SDLK_m, next_method, "next method"},
                   {SDLK_t, next_style, "next style"},
                   {SDLK_e, switch_edges, "edges on or off"},
                   {SDLK_h, switch_shadows, "shadows on or off"},
                   {SDLK_g, switch_ground, "ground on or off"},
                   {SDLK_o, switch_projection, "parallel or perspective"},
                   {SDLK_l, switch_light_view, "look from the light, and back"},
                   {SDLK_SPACE, switch_spin, "spin or stop"},
                   {SDLK_r, reset, "start again"},
                   {SDLK_s, save_svg, "save an SVG, and print the line that makes it"},
                   {SDLK_p, save_png, "the same as PNG"}};

void controls_print(FILE *stream) {
    fputs("  Drag, arrows       orbit\n"
          "  Shift-drag, middle pan\n"
          "  Ctrl-drag, right   move the light\n"
          "  Wheel, + and -     zoom\n",
          stream);
    for (size_t i = 0; i < LENGTH_OF(key_actions); i++)
        fprintf(stream, "  %-18s %s\n", SDL_GetKeyName(key_actions[i].key), key_actions[i].help);
    fputs("  Q, Escape          close\n", stream);
}

static void zoom(viewer *state, double notches, burin_point place) {
    viewer_show(state,
                burin_job_zoom(state->context, state->job, SDL_pow(ZOOM_A_NOTCH, notches), place));
}

static void press(viewer *state, const SDL_KeyboardEvent *event) {
    SDL_Keycode key = event->keysym.sym;
    burin_point arrow = {((key == SDLK_RIGHT) - (key == SDLK_LEFT)) * ARROW_DRAG,
                         ((key == SDLK_DOWN) - (key == SDLK_UP)) * ARROW_DRAG};
    int notches = (key == SDLK_PLUS || key == SDLK_EQUALS || key == SDLK_KP_PLUS) -
                  (key == SDLK_MINUS || key == SDLK_KP_MINUS);
    if (arrow.x != 0 || arrow.y != 0)
        orbit(state, arrow);
    if (notches != 0)
        zoom(state, notches, (burin_point){state->width / 2.0, state->height / 2.0});
    for (size_t i = 0; i < LENGTH_OF(key_actions); i++)
        if (key_actions[i].key == key && !event->repeat)
            key_actions[i].act(state);
}

static void drag(viewer *state, const SDL_MouseMotionEvent *event) {
    burin_point by = {event->xrel, event->yrel};
    bool left = event->state & SDL_BUTTON_LMASK;
    state->pointer = (burin_point){event->x, event->y};
    if (event->state & SDL_BUTTON_RMASK || (left && state->modifiers & KMOD_CTRL)) {
        drag_light(state, by);
    } else if (event->state & SDL_BUTTON_MMASK || (left && state->modifiers & KMOD_SHIFT)) {
        viewer_show(state, burin_job_pan(state->context, state->job, by));
    } else if (left) {
        orbit(state, by);
    }
}

static void follow_window(viewer *state, const SDL_WindowEvent *event) {
    state->changed |= event->event == SDL_WINDOWEVENT_EXPOSED;
    if (event->event != SDL_WINDOWEVENT_SIZE_CHANGED || event->data1 < 1 || event->data2 < 1)
        return;
    viewer_resize(state, event->data1, event->data2);
}

bool controls_handle(viewer *state, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        state->modifiers = event->key.keysym.mod;
    switch (event->type) {
    case SDL_KEYDOWN:
        press(state, &event->key);
        return event->key.keysym.sym != SDLK_q && event->key.keysym.sym != SDLK_ESCAPE;
    case SDL_MOUSEMOTION:
        drag(state, &event->motion);
        return true;
    case SDL_MOUSEWHEEL:
        zoom(state, event->wheel.y, state->pointer);
        return true;
    case SDL_WINDOWEVENT:
        follow_window(state, &event->window);
        return true;
    default:
        return event->type != SDL_QUIT;
    }
}

void controls_spin(viewer *state, double seconds) {
    orbit(state, (burin_point){seconds * SPIN_DRAG_A_SECOND, 0});
}

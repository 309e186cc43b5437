/* SDL gives a window and events; every pixel in it is burin's. */
#include "window.h"

#include "controls.h"
#include "process/clock.h"

#include <limits.h>

enum { BACKDROP_GREY = 160 }; /* behind a transparent background */

/* A spinning model is drawn no more often than a screen can show it. */
static const double SHORTEST_FRAME = 1.0 / 120;

/* If a frame takes longer than this, quicker ones are shown until the user pauses. */
static const double SLOW_FRAME = 1.0 / 30;
enum { PAUSE_MILLISECONDS = 200, NAP_MILLISECONDS = 10 };

typedef struct window {
    SDL_Window *handle;
    SDL_Surface *canvas;
    double frame_seconds;
    quality latest, in_motion;
} window;

static outcome sdl_outcome(bool succeeded) {
    return succeeded ? DONE : COMPLAIN(FAILED, "cannot use the display: %s", SDL_GetError());
}

static outcome fit_canvas(window *shown, int width, int height) {
    if (shown->canvas && shown->canvas->w == width && shown->canvas->h == height)
        return DONE;
    SDL_FreeSurface(shown->canvas);
    shown->canvas = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    return sdl_outcome(shown->canvas);
}

static outcome present(const window *shown, bool is_opaque) {
    SDL_Surface *screen = SDL_GetWindowSurface(shown->handle);
    CHECK(sdl_outcome(screen));
    SDL_SetSurfaceBlendMode(shown->canvas, is_opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    if (!is_opaque)
        SDL_FillRect(screen, NULL,
                     SDL_MapRGB(screen->format, BACKDROP_GREY, BACKDROP_GREY, BACKDROP_GREY));
    CHECK(sdl_outcome(SDL_BlitSurface(shown->canvas, NULL, screen, NULL) == 0));
    return sdl_outcome(SDL_UpdateWindowSurface(shown->handle) == 0);
}

static void set_title(const window *shown, const viewer *state) {
    const char *style = burin_job_get(state->job, "style");
    char title[PATH_MAX];
    snprintf(title, sizeof title, "burin: %s, %s%s, %.1f frames a second - %s",
             style ? style : burin_job_get(state->job, "look"), burin_job_get(state->job, "method"),
             state->at_light ? ", from the light" : "", 1 / shown->frame_seconds,
             state->asked->models[0]);
    SDL_SetWindowTitle(shown->handle, title);
}

static outcome draw_frame(window *shown, viewer *state) {
    double start = seconds_now();
    const bool is_shaded = SDL_strcasecmp(burin_job_get(state->job, "look"), "shaded") == 0;
    shown->latest = state->changed && is_shaded ? shown->in_motion : FINISHED;
    CHECK(fit_canvas(shown, state->width, state->height));
    CHECK(viewer_draw(state, (burin_buffer){shown->canvas->pixels, (size_t)shown->canvas->pitch},
                      shown->latest));
    CHECK(present(shown, !burin_job_is_set(state->job, "background")));
    shown->frame_seconds = seconds_now() - start;
    const quality quicker = shown->latest == FINISHED ? HARD_LIGHT : ONE_SAMPLE;
    shown->in_motion = shown->frame_seconds > SLOW_FRAME ? quicker : shown->latest;
    set_title(shown, state);
    return DONE;
}

/* Takes all the events that are waiting, so a slow frame leaves no backlog. False to close. */
static bool take_events(viewer *state) {
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (!controls_handle(state, &event))
            return false;
    return true;
}

static void spin(const window *shown, viewer *state) {
    double seconds = SDL_max(shown->frame_seconds, SHORTEST_FRAME);
    SDL_Delay((Uint32)((seconds - shown->frame_seconds) * 1000));
    controls_spin(state, seconds);
}

/* This naps and polls. SDL_WaitEvent wakes itself through a second X11 connection, whose message
 * can arrive after the window is gone and end the program with an X error. */
static outcome follow_user(window *shown, viewer *state) {
    for (int idle = 0; take_events(state);) {
        if (state->spinning)
            spin(shown, state);
        if (state->changed || (shown->latest != FINISHED && idle >= PAUSE_MILLISECONDS)) {
            CHECK(draw_frame(shown, state));
            idle = 0;
        } else {
            SDL_Delay(NAP_MILLISECONDS);
            idle = SDL_min(idle + NAP_MILLISECONDS, PAUSE_MILLISECONDS);
        }
    }
    return DONE;
}

static outcome open_and_run(window *shown, viewer *state) {
    CHECK(sdl_outcome(SDL_Init(SDL_INIT_VIDEO) == 0));
    /* With no display SDL falls back on these, and nobody could ever close the window. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if (SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0)
        return COMPLAIN(FAILED, "there is no display to open a window on; burin draw needs none");
    shown->handle = SDL_CreateWindow("burin", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED,
                                     state->width, state->height, SDL_WINDOW_RESIZABLE);
    CHECK(sdl_outcome(shown->handle));
    SDL_StopTextInput();
    if (!state->asked->quiet)
        controls_print(stderr);
    return follow_user(shown, state);
}

outcome window_run(viewer *state) {
    window shown = {0};
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    outcome result = open_and_run(&shown, state);
    SDL_FreeSurface(shown.canvas);
    if (shown.handle)
        SDL_DestroyWindow(shown.handle);
    SDL_Quit();
    return result;
}

#include "base/context.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *burin_context_error(const burin_context *context) {
    return context ? context->message : "no context could be made";
}

void burin_context_cancel(burin_context *context) {
    if (context)
        atomic_store(&context->cancelled, true);
}

void burin_context_resume(burin_context *context) {
    if (context)
        atomic_store(&context->cancelled, false);
}

int burin_context_threads(const burin_context *context) {
    return context ? context->options.threads : 0;
}

burin_cpu burin_context_cpu(const burin_context *context) {
    return context ? context->options.cpu : BURIN_CPU_BEST;
}

burin_status context_poll(burin_context *context) {
    if (context && atomic_load_explicit(&context->cancelled, memory_order_relaxed))
        return FAIL(context, BURIN_CANCELLED, "cancelled");
    return BURIN_OK;
}

static void keep_error(burin_context *context, const char *line) {
    memcpy(context->message, line, strlen(line) + 1);
}

static void pass_on_warning(burin_context *context, const char *line) {
    if (context->options.warn)
        context->options.warn(context->options.user, line);
}

/* Names come from files, and must not break the line or steer a terminal. */
__attribute__((format(printf, 3, 0))) static void
report(burin_context *context, void (*deliver)(burin_context *, const char *line),
       const char *format, va_list values) {
    if (!context)
        return;
    char line[MESSAGE_CAPACITY];
    if (vsnprintf(line, sizeof line, format, values) < 0)
        line[0] = '\0';
    for (char *c = line; *c; c++)
        if ((unsigned char)*c < ' ' || *c == 0x7f)
            *c = '?';
    pthread_mutex_lock(&context->message_lock);
    deliver(context, line);
    pthread_mutex_unlock(&context->message_lock);
}

void context_set_error(burin_context *context, const char *format, ...) {
    va_list values;
    va_start(values, format);
    report(context, keep_error, format, values);
    va_end(values);
}

void context_warn(burin_context *context, const char *format, ...) {
    va_list values;
    va_start(values, format);
    report(context, pass_on_warning, format, values);
    va_end(values);
}

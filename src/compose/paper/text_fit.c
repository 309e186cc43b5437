#include "compose/paper/text_fit.h"

#include "base/utf8.h"
#include "drawing/text/layout.h"

/* Keeps a rounding error from breaking a line that was sized to fit. */
static const double ROUNDING = 1 + 1e-9;

text_line line_of_span(text_span span) {
    text_line line;
    for (size_t i = 0; i < span.length; i++)
        line.text[i] = (char)((unsigned char)span.start[i] < ' ' ? ' ' : span.start[i]);
    line.text[span.length] = '\0';
    return line;
}

double span_width(text_span span, double height) {
    return text_width(line_of_span(span).text, height);
}

text_span take_line(text_span *rest, double width, double height) {
    const char *start = rest->start, *end = start + rest->length, *stop = start, *space = start;
    for (const char *next = start; next < end; stop = next) {
        space = *next == ' ' ? next : space;
        utf8_next(&next);
        text_span longer = {start, (size_t)(next - start)};
        if (stop > start && span_width(longer, height) > width * ROUNDING)
            break;
    }
    stop = stop < end && space > start ? space : stop;
    const char *after = stop;
    while (after < end && *after == ' ')
        after++;
    *rest = (text_span){after, (size_t)(end - after)};
    return (text_span){start, (size_t)(stop - start)};
}

text_fit fit_text(text_span span, double width, double least_height, double most_height) {
    double natural = span_width(span, most_height);
    text_fit fit = {
        natural > width ? greater(most_height * width / natural, least_height) : most_height, 0};
    do {
        take_line(&span, width, fit.height);
        fit.lines++;
    } while (span.length > 0);
    return fit;
}

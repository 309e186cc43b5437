/* Times and places of the sun, as a drawing states them. The clock is that of the span's start. */
#ifndef JOB_SUN_TEXT_H
#define JOB_SUN_TEXT_H

#include "scene/views/sun.h"

typedef struct sun_text {
    char text[160];
} sun_text;

/* Such as 09:00; or where the span covers several days, 21 Jun 09:00. */
sun_text sun_time_label(const sun_path *path, double minutes);

/* Such as "21 Jun 2030, 09:00 to 15:00 UTC+02:00, 45.5° N 11.6° E". The times may be equal. */
sun_text sun_caption(const sun_path *path, double from, double to);

#endif

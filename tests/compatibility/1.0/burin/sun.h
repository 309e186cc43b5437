/* The sun as a light. */
#ifndef BURIN_SUN_H
#define BURIN_SUN_H

#include "camera.h"

typedef struct burin_sun {
    size_t size;
    double latitude, longitude; /* north and east are positive */
    int year, month, day;       /* Gregorian, from 1 January 1800 to 31 December 2200 */
    double hour;                /* on the local clock, 0 to 24 */
    double utc_offset;          /* hours that this clock is ahead of UTC, summer time included */
    double north; /* where north lies in the top view: anticlockwise from straight up the page */
} burin_sun;
BURIN_DEFAULTS(burin_sun, burin_sun_defaults)

/* Sets `light`, which comes from burin_light_defaults. Refuses a sun below the horizon. */
BURIN_API burin_status burin_light_from_sun(burin_context *context, const burin_scene *scene,
                                            const burin_sun *sun, burin_light *light);

#endif

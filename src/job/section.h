/* Which side of the section's plane is taken away, and the cut that follows. */
#ifndef JOB_SECTION_H
#define JOB_SECTION_H

#include "job/options/settings.h"

/* Starts as all zeros, and serves one scene. */
typedef struct section_cache {
    burin_scene *cut;
    burin_section section;
} section_cache;

/* The plane that --section asks for, facing the side to take away in the first frame. */
burin_status section_choose(burin_context *context, const settings *asked, const burin_scene *scene,
                            burin_section *section);

/* Cuts the scene, unless the cache holds that cut already. */
burin_status section_cache_fill(burin_context *context, section_cache *cache,
                                const burin_scene *scene, const burin_section *section);
void section_cache_clear(section_cache *cache);

#endif

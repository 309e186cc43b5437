/* How much of each light reaches the samples of a varied stamp. */
#ifndef PIXELS_KERNELS_LIGHT_SHARES_H
#define PIXELS_KERNELS_LIGHT_SHARES_H

#include "pixels/kernels/kernels.h"

INLINE floats key_share(const tile *work, size_t stamp) {
    return work->frame->has_soft_light ? work->key[stamp]
                                       : keep(~lanes_of(work->dark[stamp]), all(1));
}

/* Of all light but the key. */
INLINE floats sky_share(const tile *work, size_t stamp) {
    return work->frame->has_soft_light ? work->sky[stamp] : all(1);
}

#endif

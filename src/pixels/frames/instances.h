/* Places a scene's objects in a frame, as instances. */
#ifndef PIXELS_FRAMES_INSTANCES_H
#define PIXELS_FRAMES_INSTANCES_H

#include "pixels/frames/frame.h"

/* Sets the frame's instances, their tree and render space from its scene. */
burin_status instances_place(burin_context *context, pixel_frame *frame);

#endif

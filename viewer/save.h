#ifndef VIEWER_SAVE_H
#define VIEWER_SAVE_H

#include "viewer.h"

/* Writes the view to a new file in the working folder, and prints the line that makes it again,
 * quoted for a POSIX shell. */
outcome viewer_save(viewer *state, const char *extension);

#endif

/* Writes rows of a colour picture. */
#ifndef PIXELS_TILES_ROWS_H
#define PIXELS_TILES_ROWS_H

#include "burin/pixels.h"

void rows_fill(burin_buffer rows, int width, int height, burin_color color);

/* An x86 processor reads each line of memory that it writes to, unless told to pass its cache by.
 * That takes three times as long, in a picture that the cache cannot hold anyway. */
bool rows_should_stream(burin_buffer picture, int width, int height);

/* If `streams`, all rows are whole cache lines. `from` may have a stride of 0, to repeat a row. */
void rows_copy(burin_buffer to, burin_buffer from, int width, int height, bool streams);

/* Makes what this thread has streamed visible to the others. */
void rows_end_streaming(void);

#endif

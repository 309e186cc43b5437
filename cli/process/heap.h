/* How this process gets its memory. A library has no business with that, so the program does it. */
#ifndef CLI_HEAP_H
#define CLI_HEAP_H

/* Call it before anything is allocated. */
void heap_prepare(void);

#endif

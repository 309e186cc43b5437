/* A short stand-in for text: FNV-1a, which is the same on every machine. */
#ifndef CLI_DIGEST_H
#define CLI_DIGEST_H

#include <stdint.h>

/* Goes on from `digest`, which is 0 at first. The end of the text counts as a letter. */
static inline uint64_t digest_text(uint64_t digest, const char *text) {
    const uint64_t basis = 0xcbf29ce484222325, prime = 0x100000001b3;
    digest ^= basis;
    do
        digest = (digest ^ (unsigned char)*text) * prime;
    while (*text++);
    /* The low bits of a product depend on low bits alone. */
    return digest ^ digest >> 32;
}

#endif

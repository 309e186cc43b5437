#include "percent.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *percent_encode(const char *path, char encoded[ENCODED_CAPACITY]) {
    char *next = encoded;
    for (const unsigned char *byte = (const unsigned char *)path; *byte; byte++)
        if (isalnum(*byte) || strchr("/-._~", *byte))
            *next++ = (char)*byte;
        else
            next += sprintf(next, "%%%02X", *byte);
    *next = '\0';
    return encoded;
}

char *percent_decode(const char *encoded, char path[PATH_MAX]) {
    char *next = path;
    while (*encoded && next < path + PATH_MAX - 1) {
        *next = *encoded++;
        if (*next == '%' && encoded[0] && encoded[1]) {
            *next = (char)strtol((char[]){encoded[0], encoded[1], '\0'}, NULL, 16);
            encoded += 2;
        }
        next++;
    }
    *next = '\0';
    return path;
}

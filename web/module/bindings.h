/* What JavaScript calls besides the library's own functions, so that it mirrors no struct. */
#ifndef WEB_BINDINGS_H
#define WEB_BINDINGS_H

#include <burin_io.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name))) name
#else
#define EXPORT(name) name
#define IMPORT(name) name
#endif

#endif

/* Writes small STEP files. Each call adds entities, and gives the number of the last. */
#ifndef TESTS_STEP_WRITER_H
#define TESTS_STEP_WRITER_H

#include <stdbool.h>

typedef enum step_unit { MILLIMETRES, METRES, INCHES } step_unit;
typedef enum rod_wall { WHOLE_WALL, HALVED_WALL, SPLINE_HALVES } rod_wall;

typedef struct step_rod {
    int solid, top_face;
} step_rod;

typedef struct step_product {
    int definition, shape, origin;
} step_product;

void step_begin(const char *path, step_unit unit);
void step_end(void);

/* It stands on the origin, along z. */
step_rod step_add_rod(double radius, double height, rod_wall wall);
int step_add_ball(double radius);

/* `solid` is 0 for an assembly. */
step_product step_add_product(const char *name, int solid);
void step_place(step_product parent, step_product child, double x, double y, double z);
void step_paint(int item, double red, double green, double blue);
/* Says that the product's shape is in another file. */
void step_refer(step_product product, const char *name);

/* A file of one rod, 2 units in radius and 5 high. */
void step_put_rod(const char *path, step_unit unit, rod_wall wall);

#endif

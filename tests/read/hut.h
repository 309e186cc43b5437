/* An IFC file in millimetres, at map coordinates: a wall 4000 x 200 x 3000 with an opening of
 * 1000 x 1000, and a pane of glass in that, which is a mapped item. */
#ifndef TESTS_HUT_H
#define TESTS_HUT_H

/* `schema` is such as "IFC4", and `thickness` is the pane's. */
void hut_put(const char *path, const char *schema, int thickness);

#endif

#include "step_writer.h"

#include "support/check.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static FILE *file;
static int last, application, geometry;

__attribute__((format(printf, 1, 2))) static int add(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)fprintf(file, "#%d=", ++last);
    (void)vfprintf(file, format, arguments);
    (void)fputs(";\n", file);
    va_end(arguments);
    return last;
}

static int length_unit(step_unit unit) {
    int metric =
        add("(LENGTH_UNIT()NAMED_UNIT(*)SI_UNIT(%s,.METRE.))", unit == METRES ? "$" : ".MILLI.");
    if (unit != INCHES)
        return metric;
    int inch = add("LENGTH_MEASURE_WITH_UNIT(LENGTH_MEASURE(25.4),#%d)", metric);
    int exponents = add("DIMENSIONAL_EXPONENTS(1.,0.,0.,0.,0.,0.,0.)");
    return add("(CONVERSION_BASED_UNIT('INCH',#%d)LENGTH_UNIT()NAMED_UNIT(#%d))", inch, exponents);
}

void step_begin(const char *path, step_unit unit) {
    file = fopen(path, "w");
    assert_non_null(file);
    last = 0;
    (void)fputs("ISO-10303-21;\nHEADER;\nFILE_DESCRIPTION((''),'2;1');\n"
                "FILE_NAME('','',(''),(''),'','','');\nFILE_SCHEMA(('AUTOMOTIVE_DESIGN'));\n"
                "ENDSEC;\nDATA;\n",
                file);
    application = add("APPLICATION_CONTEXT('')");
    int length = length_unit(unit);
    int angle = add("(NAMED_UNIT(*)PLANE_ANGLE_UNIT()SI_UNIT($,.RADIAN.))");
    geometry = add("(GEOMETRIC_REPRESENTATION_CONTEXT(3)GLOBAL_UNIT_ASSIGNED_CONTEXT((#%d,#%d))"
                   "REPRESENTATION_CONTEXT('',''))",
                   length, angle);
}

void step_end(void) {
    (void)fputs("ENDSEC;\nEND-ISO-10303-21;\n", file);
    assert_int_equal(fclose(file), 0);
}

static int point(double x, double y, double z) {
    return add("CARTESIAN_POINT('',(%f,%f,%f))", x, y, z);
}

static int vertex(double x, double z) { return add("VERTEX_POINT('',#%d)", point(x, 0, z)); }

static int frame(double x, double y, double z) {
    int origin = point(x, y, z), axis = add("DIRECTION('',(0.,0.,1.))");
    return add("AXIS2_PLACEMENT_3D('',#%d,#%d,#%d)", origin, axis, add("DIRECTION('',(1.,0.,0.))"));
}

static int edge(int from, int to, int curve) {
    return add("EDGE_CURVE('',#%d,#%d,#%d,.T.)", from, to, curve);
}

static int upright(double x) {
    int start = point(x, 0, 0);
    return add("LINE('',#%d,#%d)", start,
               add("VECTOR('',#%d,1.)", add("DIRECTION('',(0.,0.,1.))")));
}

/* The edges end at a 0. One below 0 runs backwards. */
static int face(int surface, bool is_outward, const int *edges) {
    char list[64] = "";
    for (int used = 0; *edges; edges++)
        used +=
            snprintf(list + used, sizeof list - used, ",#%d",
                     add("ORIENTED_EDGE('',*,*,#%d,.%c.)", abs(*edges), *edges > 0 ? 'T' : 'F'));
    int bound = add("FACE_OUTER_BOUND('',#%d,.T.)", add("EDGE_LOOP('',(%s))", list + 1));
    return add("ADVANCED_FACE('',(#%d),#%d,.%c.)", bound, surface, is_outward ? 'T' : 'F');
}

/* Half a cylinder that starts at x = `r`, which may be below 0. */
static int spline_half(double r, double height) {
    const double corners[5][2] = {{r, 0}, {r, r}, {0, r}, {-r, r}, {-r, 0}};
    char rows[128] = "";
    for (int i = 0, used = 0; i < 5; i++) {
        int low = point(corners[i][0], corners[i][1], 0);
        used += snprintf(rows + used, sizeof rows - used, ",(#%d,#%d)", low,
                         point(corners[i][0], corners[i][1], height));
    }
    const char *corner = "(0.70710678118655,0.70710678118655)";
    return add("(BOUNDED_SURFACE()B_SPLINE_SURFACE(2,1,(%s),.UNSPECIFIED.,.F.,.F.,.F.)"
               "B_SPLINE_SURFACE_WITH_KNOTS((3,2,3),(2,2),(0.,1.,2.),(0.,1.),.UNSPECIFIED.)"
               "GEOMETRIC_REPRESENTATION_ITEM()"
               "RATIONAL_B_SPLINE_SURFACE(((1.,1.),%s,(1.,1.),%s,(1.,1.)))"
               "REPRESENTATION_ITEM('')SURFACE())",
               rows + 1, corner, corner);
}

step_rod step_add_rod(double radius, double height, rod_wall wall) {
    int count = wall == WHOLE_WALL ? 1 : 2, low[2], high[2], sides[2];
    int base = frame(0, 0, 0), cap = frame(0, 0, height), lower[2] = {0}, upper[2] = {0};
    for (int i = 0; i < count; i++) {
        double x = i ? -radius : radius;
        low[i] = vertex(x, 0), high[i] = vertex(x, height);
        sides[i] = edge(low[i], high[i], upright(x));
    }
    char walls[32] = "";
    for (int i = 0, used = 0; i < count; i++) {
        int next = (i + 1) % count;
        lower[i] = edge(low[i], low[next], add("CIRCLE('',#%d,%f)", base, radius));
        upper[i] = edge(high[i], high[next], add("CIRCLE('',#%d,%f)", cap, radius));
        int surface = wall == SPLINE_HALVES ? spline_half(i ? -radius : radius, height)
                                            : add("CYLINDRICAL_SURFACE('',#%d,%f)", base, radius);
        used +=
            snprintf(walls + used, sizeof walls - used, ",#%d",
                     face(surface, true, (int[]){lower[i], sides[next], -upper[i], -sides[i], 0}));
    }
    int bottom = face(add("PLANE('',#%d)", base), false, (int[]){-lower[0], -lower[1], 0});
    int top = face(add("PLANE('',#%d)", cap), true, (int[]){upper[0], upper[1], 0});
    int shell = add("CLOSED_SHELL('',(#%d,#%d%s))", bottom, top, walls);
    return (step_rod){add("MANIFOLD_SOLID_BREP('',#%d)", shell), top};
}

int step_add_ball(double radius) {
    int bound = add("FACE_BOUND('',#%d,.T.)", add("VERTEX_LOOP('',#%d)", vertex(0, -radius)));
    int surface = add("SPHERICAL_SURFACE('',#%d,%f)", frame(0, 0, 0), radius);
    int skin = add("ADVANCED_FACE('',(#%d),#%d,.T.)", bound, surface);
    return add("MANIFOLD_SOLID_BREP('',#%d)", add("CLOSED_SHELL('',(#%d))", skin));
}

step_product step_add_product(const char *name, int solid) {
    int product = add("PRODUCT('id','%s','',(#%d))", name,
                      add("PRODUCT_CONTEXT('',#%d,'mechanical')", application));
    int version = add("PRODUCT_DEFINITION_FORMATION('','',#%d)", product);
    step_product made = {.origin = frame(0, 0, 0)};
    made.definition =
        add("PRODUCT_DEFINITION('','',#%d,#%d)", version,
            add("PRODUCT_DEFINITION_CONTEXT('part definition',#%d,'design')", application));
    made.shape = solid ? add("ADVANCED_BREP_SHAPE_REPRESENTATION('',(#%d,#%d),#%d)", made.origin,
                             solid, geometry)
                       : add("SHAPE_REPRESENTATION('',(#%d),#%d)", made.origin, geometry);
    add("SHAPE_DEFINITION_REPRESENTATION(#%d,#%d)",
        add("PRODUCT_DEFINITION_SHAPE('','',#%d)", made.definition), made.shape);
    return made;
}

void step_place(step_product parent, step_product child, double x, double y, double z) {
    int move = add("ITEM_DEFINED_TRANSFORMATION('','',#%d,#%d)", child.origin, frame(x, y, z));
    int relation = add("(REPRESENTATION_RELATIONSHIP('','',#%d,#%d)"
                       "REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION(#%d)"
                       "SHAPE_REPRESENTATION_RELATIONSHIP())",
                       child.shape, parent.shape, move);
    int use = add("NEXT_ASSEMBLY_USAGE_OCCURRENCE('1','use','',#%d,#%d,$)", parent.definition,
                  child.definition);
    add("CONTEXT_DEPENDENT_SHAPE_REPRESENTATION(#%d,#%d)", relation,
        add("PRODUCT_DEFINITION_SHAPE('','',#%d)", use));
}

void step_paint(int item, double red, double green, double blue) {
    add("COLOUR_RGB('',%f,%f,%f)", red, green, blue);
    add("FILL_AREA_STYLE_COLOUR('',#%d)", last);
    add("FILL_AREA_STYLE('',(#%d))", last);
    add("SURFACE_STYLE_FILL_AREA(#%d)", last);
    add("SURFACE_SIDE_STYLE('',(#%d))", last);
    add("SURFACE_STYLE_USAGE(.BOTH.,#%d)", last);
    add("PRESENTATION_STYLE_ASSIGNMENT((#%d))", last);
    add("STYLED_ITEM('',(#%d),#%d)", last, item);
    add("MECHANICAL_DESIGN_GEOMETRIC_PRESENTATION_REPRESENTATION('',(#%d),#%d)", last, geometry);
}

void step_refer(step_product product, const char *name) {
    int document = add("DOCUMENT_FILE('%s','','',#%d,'','')", name, add("DOCUMENT_TYPE('')"));
    add("APPLIED_DOCUMENT_REFERENCE(#%d,'',(#%d))", document, product.definition);
}

void step_put_rod(const char *path, step_unit unit, rod_wall wall) {
    step_begin(path, unit);
    step_add_product("rod", step_add_rod(2, 5, wall).solid);
    step_end();
}

/* Writes the example models into the current folder. */
#include "solids.h"

static bool finish(FILE *file, const char *path) {
    bool written = file && !ferror(file);
    if ((file && fclose(file) != 0) || !written) {
        perror(path);
        return false;
    }
    return true;
}

static bool write_model(const char *mesh_path, const char *material_path,
                        void (*make)(place origin)) {
    place origin = {.mesh = fopen(mesh_path, "w"), .materials = fopen(material_path, "w")};
    if (origin.mesh && origin.materials) {
        fprintf(origin.mesh, "mtllib %s\n", material_path);
        make(origin);
    }
    bool mesh_written = finish(origin.mesh, mesh_path);
    return finish(origin.materials, material_path) && mesh_written;
}

int main(void) {
    return !(write_model("villa.obj", "villa.mtl", make_villa) &&
             write_model("bearing.obj", "bearing.mtl", make_bearing) &&
             write_model("bracket.obj", "bracket.mtl", make_bracket) &&
             write_model("cover.obj", "cover.mtl", make_cover) &&
             write_model("duck.obj", "duck.mtl", make_duck) &&
             write_model("pump.obj", "pump.mtl", make_pump));
}

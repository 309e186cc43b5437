/* Which models a batch finds, what it calls their pictures, and what it draws again. */
#include "command.h"

#include <stdio.h>
#include <string.h>

#define SMALL " --size 32x24 "

static void assert_pictures(const char *folder, const char *expected) {
    assert_shell("cd %s && find . -name .burin -prune -o -type f ! -name report.jsonl "
                 "! -name contact-sheet.html -printf '%%P\\n' | LC_ALL=C sort | "
                 "paste -s -d ' ' - > \"$OLDPWD/.found\"",
                 folder);
    char *found = file_get(".found", NULL);
    found[strcspn(found, "\n")] = '\0';
    assert_string_equal(found, expected);
    free(found);
}

/* After `change`, a batch of the folder "in" with `flags` must draw just `count` models. */
static void assert_draws(int count, const char *change, const char *flags) {
    require(shell("%s && burin batch in -o out" SMALL "%s 2> .said && "
                  "grep -q '^burin: %d drawn' .said || { cat .said; false; }",
                  change, flags, count) == 0,
            "%d were not drawn after: %s; with: %s", count, change, flags);
}

static void folders_are_kept_and_pictures_are_those_of_draw(void **state) {
    assert_shell("mkdir -p in/sub in/.git && cp cube.obj in/a.obj && cp ledge.obj in/a.STL && "
                 "cp ledge.obj in/sub/a.obj && gzip < cube.obj > in/b.obj.gz && "
                 "touch in/notes.txt in/._a.obj in/.git/c.obj");
    assert_shell("burin batch in/ -o out -q --format svg --style technical --view top");
    assert_pictures("out", "a.STL.svg a.obj.svg b.obj.gz.svg sub/a.obj.svg");
    assert_shell("burin draw in/sub/a.obj -o - --format svg --style technical --view top | "
                 "cmp - out/sub/a.obj.svg");
    assert_file_has("out/report.jsonl",
                    "{\"model\": \"sub/a.obj\", \"status\": \"drawn\", \"outputs\": "
                    "[\"sub/a.obj.svg\"], \"warnings\": [], \"error\": null}\n");
    assert_shell("burin batch in -o some -q --match '*.stl,*.gz'" SMALL);
    assert_pictures("some", "a.STL.png b.obj.gz.png");
}

static void passes_frames_and_cameras_follow_the_name(void **state) {
    assert_shell("cp cube.obj 'a%%d.obj' && burin batch 'a%%d.obj' -o 'my%%20data' -q --format npy "
                 "--pass depth,face --frames 2 --orbit 90 --save-camera camera.json" SMALL);
    assert_pictures("my%20data", "a%d.obj-camera-0000.json a%d.obj-camera-0001.json "
                                 "a%d.obj-depth.npy a%d.obj-face.npy");
}

static void no_two_paths_share_a_name(void **state) {
    assert_shell("mkdir -p in/a.obj.png in/a.obj.png+ in/report.jsonl in/_root && "
                 "for f in in in/*/; do cp cube.obj $f/a.obj; done");
    assert_shell("burin batch in ./in//a.obj in/_root/../a.obj -o out -q --base in" SMALL);
    assert_pictures("out", "_root+/a.obj.png a.obj.png a.obj.png++/a.obj.png a.obj.png+/a.obj.png "
                           "report.jsonl+/a.obj.png");
    assert_shell("burin batch cube.obj -o out -q --base in" SMALL
                 "&& test -f \"out/_root$(pwd -P)/cube.obj.png\"");
    assert_shell(
        "mkdir long && for n in 1 2; do cp cube.obj long/$(printf %%0251d $n).obj; done && "
        "burin batch long -o cut -q" SMALL "&& test $(ls cut/*.png | wc -l) = 2");
}

static void another_run_does_not_take_a_name(void **state) {
    assert_shell("mkdir a b && cp cube.obj a/m.obj && cp ledge.obj b/m.obj && "
                 "burin batch a -o out -q" SMALL "&& cp out/m.obj.png first.png");
    for (int again = 0; again < 2; again++)
        assert_refused(1, "batch b -o out -q" SMALL, "b/m.obj: its name in the output folder");
    assert_shell("cmp out/m.obj.png first.png && burin batch b -o out -q --force" SMALL
                 "&& ! cmp -s out/m.obj.png first.png");
    assert_shell("mv b c && burin batch c -o out -q" SMALL);
}

static void a_list_gives_what_its_folder_gives(void **state) {
    assert_shell("mkdir -p in/sub && cp cube.obj 'in/a b.obj' && cp ledge.obj in/sub && "
                 "burin batch in -o whole -q" SMALL);
    static const char *const lists[] = {
        "find in -type f", "find in -type f -print0", "echo in",
        "printf '\\357\\273\\277in/a b.obj\\r\\n\\r\\nin/sub/ledge.obj'"};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++)
        assert_shell("%s | burin batch - --base in -o %zu -q" SMALL "&& diff -r whole %zu",
                     lists[i], i, i);
    assert_shell("echo in | iconv -t UTF-16 > wide");
    assert_refused(1, "batch - -o out < wide", "UTF-16");
    assert_refused(1, "batch - -o out < /dev/null", "no models");
}

static void loops_and_the_output_folder_are_left_out(void **state) {
    assert_shell("mkdir -p in/sub && cp cube.obj in && ln -s .. in/sub/up && ln -s self in/self && "
                 "ln -s ../../ledge.obj in/sub/linked.obj");
    for (int again = 0; again < 2; again++)
        assert_shell("burin batch in -o in/out --format dxf --match '*.obj,*.dxf' 2> said");
    assert_pictures("in/out", "cube.obj.dxf sub/linked.obj.dxf");
    assert_file_has("said", "in/sub/up: a link to a folder");
    assert_file_has("said", "0 drawn, 2 up to date, 0 failed");
}

static void files_passed_over_are_counted(void **state) {
    assert_shell(
        "mkdir -p in/sub && cp cube.obj in && cd in && touch a.zip b.png sub/c.PNG NOTES .hidden");
    assert_shell("burin batch in -o out" SMALL "2> said");
    assert_file_has("said", "passed over 4 files (2 .png, 1 .zip, 1 other)");
    assert_shell("! burin batch in -o out --match '*.stl' 2> said");
    assert_file_has("said", "passed over 5 files (2 .png, 1 .obj, 1 .zip, 1 other)");
    assert_shell("burin batch in -o out -q" SMALL "2> said && test ! -s said");
}

static void only_what_changed_is_drawn_again(void **state) {
    assert_draws(2, "mkdir in && cp cube.obj ledge.obj in", "");
    assert_draws(0, "true", "--threads 1 --max-seconds 99 --max-triangles 1k");
    assert_draws(0, "true", "--max-texture-pixels 1G --max-unpacked-bytes 4G");
    assert_draws(1, "cp cube.obj in/new.obj", "");
    assert_draws(1,
                 "sed 's/^v 0/v 2/' cube.obj > moved && touch -r in/cube.obj moved && "
                 "mv moved in/cube.obj",
                 "");
    assert_draws(1, "rm out/ledge.obj.png", "");
    assert_draws(1, "truncate -s 9 out/ledge.obj.png", "");
    assert_draws(1, "touch -d tomorrow out/ledge.obj.png", "");
    assert_draws(1, "echo '{' > $(ls -d out/.burin/records/* | head -1)", "");
    assert_draws(3, "true", "--force");
    assert_draws(3, "true", "--format svg --pen-width hatch=2 --pen-width visible=1 --ground");
    assert_draws(0, "true", "--ground --pen-width hatch=2 --pen-width visible=1 --format svg");
    assert_draws(3, "true", "--format svg --pen-width hatch=3 --pen-width visible=1 --ground");
    assert_draws(0, "true", "");
    assert_draws(3, "mkdir newer && cp \"$(command -v burin)\" newer && PATH=$PWD/newer:$PATH", "");
}

static void files_that_a_model_names_count(void **state) {
    file_put("model", "mtllib /paint.mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\n"
                      "f 1/1 2/1 3/1\n");
    assert_draws(2, "mkdir in && cp cube.obj in && mv model in/painted.obj", "");
    assert_draws(0, "true", "");
    assert_draws(1, "printf 'newmtl paint\\nmap_Kd wood.png\\n' > in/paint.mtl", "");
    assert_draws(1, "burin draw cube.obj -o in/WOOD.png --size 4x4", "");
    assert_draws(1, "burin draw ledge.obj -o wood.png --size 4x4 && cat wood.png > in/WOOD.png",
                 "");
    assert_draws(1, "echo 'Kd 1 0 0' >> in/paint.mtl", "");
    assert_draws(2, "burin draw cube.obj -o c.png --save-camera c.json", "--camera c.json");
    assert_draws(0, "true", "--camera c.json");
    assert_draws(2, "burin draw ledge.obj -o c.png --save-camera c.json", "--camera c.json");
}

static void a_gltf_file_s_buffer_counts(void **state) {
    file_put("scene",
             "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{\"nodes\":[0]}],"
             "\"nodes\":[{\"mesh\":0}],\"meshes\":[{\"primitives\":[{\"attributes\":"
             "{\"POSITION\":0}}]}],\"accessors\":[{\"bufferView\":0,\"componentType\":5126,"
             "\"count\":3,\"type\":\"VEC3\"}],\"bufferViews\":[{\"buffer\":0,"
             "\"byteLength\":36}],\"buffers\":[{\"uri\":\"points.bin\",\"byteLength\":36}]}");
    assert_draws(1,
                 "mkdir in && mv scene in/scene.gltf "
                 "&& printf @@@@@@@@@@@@AAAA@@@@@@@@@@@@AAAA@@@@ > in/points.bin",
                 "");
    assert_draws(0, "true", "");
    assert_draws(1, "printf @@@@@@@@@@@@BBBB@@@@@@@@@@@@AAAA@@@@ > in/points.bin", "");
}

static void any_name_stays_text(void **state) {
    assert_shell("mkdir in");
    assert_int_equal(rename("cube.obj", "in/<b a=\"'>&lt;#?\n\xe9.obj"), 0);
    assert_int_equal(rename("ledge.obj", "in/javascript:\xc3\xa9.obj"), 0);
    file_put("in/<script>.obj", "v 0 0 0\nf 1 2 3\n");
    assert_refused(1, "batch in -o out -q" SMALL, "in/<script>.obj:2:");
    assert_draws(0, "rm in/*script\\>.obj && cp out/contact-sheet.html sheet", "");
    assert_file_has("sheet", ">&#60;b a=&#34;&#39;&#62;&#38;lt;#?\\x0A\\xE9.obj<");
    assert_file_has("sheet", "src=\"%3Cb%20a%3D%22%27%3E%26lt%3B%23%3F%0A%E9.obj.png\"");
    assert_file_has("sheet", "href=\"javascript%3A%C3%A9.obj.png\"");
    assert_file_has("sheet", ">javascript:\xc3\xa9.obj<");
    assert_shell("grep -q '&#60;script&#62;.obj:2' sheet && ! grep -q '<script' sheet");
    assert_shell("test $(wc -l < out/report.jsonl) = 2 && head -1 out/report.jsonl > first");
    json_t *row = json_from("first");
    assert_string_equal(json_string_value(json_object_get(row, "model")),
                        "<b a=\"'>&lt;#?\n\\xE9.obj");
    json_decref(row);
}

static void wrong_usage_is_said_once(void **state) {
    assert_refused(2, "batch .", "needs -o FOLDER");
    assert_refused(2, "batch . -o out --shard 0/4", "from 1 to N");
    assert_refused(2, "batch . -o out --shard 5/4", "from 1 to N");
    assert_refused(2, "batch . -o out --quality 50", "JPEG");
    assert_refused(2, "batch . -o out --format pdf --paper A9", "A9");
    assert_refused(2, "batch . -o out --save-camera in/camera.json", "no folder");
    assert_refused(1, "batch . -o out --camera absent.json", "absent.json");
    assert_refused(2, "draw cube.obj -o out.png --shard 1/2", "burin batch");
    assert_refused(1, "batch . -o cube.obj", "cube.obj: cannot write");
    assert_shell("test \"$(ls | xargs)\" = 'cube.obj ledge.obj'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        command_test(folders_are_kept_and_pictures_are_those_of_draw),
        command_test(passes_frames_and_cameras_follow_the_name),
        command_test(no_two_paths_share_a_name),
        command_test(another_run_does_not_take_a_name),
        command_test(a_list_gives_what_its_folder_gives),
        command_test(loops_and_the_output_folder_are_left_out),
        command_test(files_passed_over_are_counted),
        command_test(only_what_changed_is_drawn_again),
        command_test(files_that_a_model_names_count),
        command_test(a_gltf_file_s_buffer_counts),
        command_test(any_name_stays_text),
        command_test(wrong_usage_is_said_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

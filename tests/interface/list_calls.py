"""Usage: list_calls.py COMPILER INCLUDE_FOLDER OUTPUT.c

Writes the table of nulls/calls.h, with a call of every public function.
"""
import sys
from pathlib import Path
from typing import Iterator

from headers import Function, Headers, Variable

# Arguments with which a call succeeds, where defaults or zeros will not do.
# A key is FUNCTION.PARAMETER, "TYPE PARAMETER" or TYPE.
SAMPLES = {
    "burin_context": "context",
    "burin_bitmap": "&(burin_bitmap){(uint8_t[64]){0}, 8, 8, 0}",
    "burin_buffer": "(burin_buffer){sample_bytes(), 0}",
    "burin_camera": "sample_camera(context)",
    "burin_drawing": "sample_drawing(context)",
    "burin_image_options": "sample_image_options()",
    "burin_image_writer": "sample_image_writer(context)",
    "burin_job": "sample_job(context)",
    "burin_matrices": "sample_matrices(context)",
    "burin_mesh": "sample_mesh(context)",
    "burin_mesh_data": "sample_mesh_data()",
    "burin_output": "sample_output(context)",
    "burin_renderer": "sample_renderer(context)",
    "burin_scene": "sample_scene(context)",
    "burin_target": "sample_target()",
    "burin_texture": "sample_texture(context)",
    "burin_transform": "&(burin_transform){{{1}, {0, 1}, {0, 0, 1}}}",
    "burin_point points": "(burin_point[]){{1, 1}, {6, 1}, {1, 6}}",
    "burin_point corners": "(burin_point[]){{1, 1}, {6, 1}, {1, 6}}",
    "burin_vec3 corners": "(burin_vec3[]){{0}, {1, 0, 0}, {0, 1, 0}}",
    "char": '"sample"',
    "function write": "sample_write",
    "int count": "1",
    "int height": "1",
    "int width": "1",
    "size_t count": "3",
    "size_t size": "sizeof(size_t)",
    "void": "sample_bytes()",
    "burin_drawing_add_path.layer": "BURIN_LAYER_LABELS",
    "burin_drawing_add_text.layer": "BURIN_LAYER_LABELS",
    "burin_drawing_dimension.drawing": "sample_sheet(context)",
    "burin_job_read.count": "1",
    "burin_job_read.paths": "(const char *[]){SAMPLE_PATH}",
    "burin_job_set.name": '"view"',
    "burin_job_set.value": '"top"',
    "burin_job_set_cameras.count": "1",
    "burin_job_write.count": "1",
    "burin_job_write.frames": "1",
    "burin_job_write.outputs": "(burin_output *[]){sample_output(context)}",
    "burin_job_write_drawing.frames": "1",
    "burin_job_write_file.path": '"sample.svg"',
    "burin_job_zoom.factor": "2",
    "burin_read_camera.path": "sample_camera_file(context)",
    "burin_paper_from_name.name": '"A4"',
    "burin_scene_remove.count": "1",
    "burin_read_file.path": "SAMPLE_PATH",
    "burin_read_memory.bytes": "SAMPLE_MODEL",
    "burin_read_memory.count": "sizeof SAMPLE_MODEL - 1",
}


def sample(headers: Headers, function: Function, given: Variable) -> str:
    """An expression for the argument."""
    keys = [f"{function.name}.{given.name}"]
    is_result = given.stars > 1 or (given.stars and given.type == "int")
    if not is_result:
        keys += [f"{given.type} {given.name}", given.type]
    for key in keys:
        if key in SAMPLES:
            return SAMPLES[key]
    if is_result:
        return "sample_bytes()"
    if given.type in headers.handles:
        sys.exit(f"{__file__}: add a {given.type} to SAMPLES")
    if headers.has_defaults(given.type):
        return f"default_{given.type}()"
    return "sample_bytes()" if given.stars else f"({given.type}){{0}}"


def is_required(headers: Headers, given: Variable) -> bool:
    """The context, a handle to change, and the place for a new one."""
    return given.type in headers.handles and not given.is_const


def caller(headers: Headers, function: Function) -> str:
    arguments = ", ".join(
        (f"nulled == {i} ? NULL : " if given.stars else "")
        + sample(headers, function, given)
        for i, given in enumerate(function.parameters))
    call = f"{function.name}({arguments})"
    body = (f"return {call};" if function.result == "burin_status"
            else f"(void){call}; return BURIN_OK;")
    return (f"static burin_status call_{function.name}"
            f"(burin_context *context, int nulled) {{ {body} }}")


def rows(headers: Headers, function: Function) -> Iterator[str]:
    gives_status = function.result == "burin_status"
    has_context = any(given[:3] == ("burin_context", "context", 1)
                      for given in function.parameters)
    for i, given in enumerate(function.parameters):
        if given.stars:
            must_fail = gives_status and is_required(headers, given)
            has_message = has_context and given.type != "burin_context"
            yield (f'{{"{function.name}", "{given.name}", '
                   f"call_{function.name}, {i}, {must_fail:d}, "
                   f"{has_message:d}}},")


def table(headers: Headers) -> Iterator[str]:
    functions = [function for function in headers.functions.values()
                 if any(given.stars for given in function.parameters)]
    yield '#include "interface/nulls/calls.h"'
    yield '#include "interface/nulls/samples.h"'
    for struct in filter(headers.has_defaults, headers.structs):
        yield (f"static inline {struct} *default_{struct}(void) {{"
               f" {struct} *value = sample_bytes();"
               f" {struct}_init(value, sizeof *value); return value; }}")
    yield from (caller(headers, function) for function in functions)
    yield "const null_call null_calls[] = {"
    for function in functions:
        yield from rows(headers, function)
    yield "{0}};\n"


Path(sys.argv[3]).write_text("\n".join(table(Headers(*sys.argv[1:3]))))

# One WebAssembly file with no script of Emscripten's: ../package/instance.ts gives its few imports.
add_executable(burin-module)
burin_add_sources(burin-module)
target_link_libraries(burin-module PRIVATE burin-io-parts)

set(exported
    context_error context_cancel context_resume version
    job_create job_set job_get job_is_set job_copy_options job_set_lenient job_prepare job_draw
    job_pixel_size job_passes pass_bytes pass_type style_help style_option job_switch_projection
    scene_create scene_destroy scene_add scene_append scene_object scene_set_up_axis scene_set_unit
    mesh_release texture_create texture_release drawing_destroy drawing_path drawing_text
    layer_name)
list(TRANSFORM exported PREPEND _burin_)
list(JOIN exported , exported)
target_link_options(burin-module PRIVATE --no-entry -msimd128 -sSTANDALONE_WASM -sFILESYSTEM=0
                    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
                    --js-library=${CMAKE_CURRENT_SOURCE_DIR}/imports.js
                    -sEXPORTED_FUNCTIONS=_malloc,_free,${exported})
# Binaryen would merge each function into its one caller, and V8 runs the huge results slower.
target_link_options(burin-module PRIVATE
                    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100)
set_target_properties(burin-module PROPERTIES OUTPUT_NAME burin SUFFIX .wasm
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# The tests that hold the kernels to plain C, and the outputs to their stored hashes, under Node.
set(twins "${PROJECT_SOURCE_DIR}/tests/pixels/twins")
foreach(program twins hashes)
  add_executable(${program} EXCLUDE_FROM_ALL "${twins}/${program}.c" "${twins}/frames.c")
  target_link_libraries(${program} PRIVATE burin-parts)
  target_compile_options(${program} PRIVATE -Wno-conversion)
  target_link_options(${program} PRIVATE -O1 -sENVIRONMENT=node -sNODERAWFS -sALLOW_MEMORY_GROWTH
                      -sINITIAL_MEMORY=64MB -sWASM_ASYNC_COMPILATION=0)
endforeach()

include_directories(..)
# The Draco module is at the top of the build. ASan's dlopen passes over a RUNPATH, but not an RPATH.
add_link_options("LINKER:--disable-new-dtags,-rpath,${PROJECT_BINARY_DIR}")
burin_add_tests(read-helpers)
target_compile_definitions(gltf_compression PRIVATE HAS_DRACO=$<BOOL:${BURIN_DRACO}>
                                                    HAS_MESHOPT=$<BOOL:${BURIN_MESHOPT}>)
if(BURIN_MESHOPT)
  target_link_libraries(gltf_compression PRIVATE meshoptimizer)
endif()

include_directories(..)
# The module is at the top of the build. ASan's dlopen passes over a RUNPATH, but not an RPATH.
add_link_options("LINKER:--disable-new-dtags,-rpath,${PROJECT_BINARY_DIR}")
burin_add_tests(read-helpers)
add_dependencies(solids_step burin-command)
target_compile_definitions(solids_step PRIVATE BURIN="$<TARGET_FILE:burin-command>")

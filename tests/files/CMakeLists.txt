add_compile_definitions(PROGRAM_FOLDER="${PROJECT_BINARY_DIR}")
burin_add_tests(burin-io-parts)
add_dependencies(files_job burin-command patent)

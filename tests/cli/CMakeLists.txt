add_compile_definitions(PROGRAM_FOLDER="${PROJECT_BINARY_DIR}" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                        HAS_ASSIMP=$<BOOL:${BURIN_ASSIMP}>)
burin_add_tests(PkgConfig::jansson)
add_dependencies(cli-helpers burin-command cube example-models)
set(models 1000)
if(BURIN_SANITIZE)
  set(models 120)
endif()
add_test(NAME cli_batch_faults
         COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_batch_faults.sh" "${PROJECT_BINARY_DIR}"
                 ${models})
set_tests_properties(cli_batch_faults PROPERTIES TIMEOUT 600)

pkg_check_modules(png REQUIRED IMPORTED_TARGET libpng)
add_executable(compare-pictures compare.c)
target_link_libraries(compare-pictures PRIVATE PkgConfig::png)
add_test(NAME pictures_reference COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_reference.sh"
                                         "${PROJECT_BINARY_DIR}")

# 1.0/ holds the headers of that release, and never changes. The program is compiled against them
# alone, and runs on today's shared libraries.
add_executable(compatibility_1.0 program_1.0.c)
target_include_directories(compatibility_1.0 PRIVATE 1.0)
target_link_libraries(compatibility_1.0 PRIVATE $<TARGET_FILE:burin-io-shared>
                      $<TARGET_FILE:burin-shared> PkgConfig::cmocka m)
add_dependencies(compatibility_1.0 burin-io-shared burin-shared)
set_target_properties(compatibility_1.0 PROPERTIES BUILD_RPATH "${PROJECT_BINARY_DIR}")
add_test(NAME compatibility_1.0 COMMAND compatibility_1.0)

add_test(NAME compatibility_stored COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_stored.sh"
                                           $<TARGET_FILE:burin-command>)

pkg_check_modules(jansson REQUIRED IMPORTED_TARGET GLOBAL jansson)

# All but main.c, which the viewer shares. From src/ it takes the parsers of values, for its own
# flags.
file(GLOB sources CONFIGURE_DEPENDS "*/*.c")
add_library(burin-cli STATIC ${sources})
target_include_directories(burin-cli PUBLIC . ../src)
target_link_libraries(burin-cli PUBLIC burin-io-parts PRIVATE PkgConfig::jansson)

add_executable(burin-command main.c)
target_link_libraries(burin-command PRIVATE burin-cli)
set_target_properties(burin-command PROPERTIES OUTPUT_NAME burin
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

burin_optional(MESHOPT "Read glTF with meshopt compression" SOURCES meshopt.c
               LIBRARIES meshoptimizer)
burin_optional(DRACO "Read glTF with Draco compression" SOURCES draco_views.c)
if(NOT BURIN_DRACO)
  return()
endif()

enable_language(CXX)
pkg_check_modules(burin_draco REQUIRED IMPORTED_TARGET draco)
add_library(burin-draco MODULE draco/decode.cpp)
target_link_libraries(burin-draco PRIVATE PkgConfig::burin_draco)
set_target_properties(burin-draco PROPERTIES OUTPUT_NAME burin-draco-${PROJECT_VERSION}
                      LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" CXX_STANDARD 17
                      CXX_VISIBILITY_PRESET hidden)
add_dependencies(burin-io-parts burin-draco)
set_source_files_properties(draco_views.c TARGET_DIRECTORY burin-io-parts PROPERTIES
                            COMPILE_DEFINITIONS DRACO_MODULE="libburin-draco-${PROJECT_VERSION}.so")

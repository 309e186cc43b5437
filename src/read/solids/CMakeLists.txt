# STEP and IGES. The C files here are part of burin-io; occt/ is a module that it loads on demand.
find_path(BURIN_OCCT_INCLUDE_DIR STEPCAFControl_Reader.hxx PATH_SUFFIXES opencascade)
if(NOT BURIN_OCCT_INCLUDE_DIR)
  message(STATUS "STEP and IGES are left out: OpenCASCADE is not installed")
endif()
# Off for want of OpenCASCADE, the option is not stored, so a later run can find it.
include(CMakeDependentOption)
cmake_dependent_option(BURIN_SOLIDS "Read STEP and IGES, if OpenCASCADE is installed" ON
                       BURIN_OCCT_INCLUDE_DIR OFF)
if(NOT BURIN_SOLIDS)
  set_source_files_properties(host.c solids.c TARGET_DIRECTORY burin-io-parts
                              PROPERTIES HEADER_FILE_ONLY ON)
  return()
endif()

enable_language(CXX)
file(GLOB sources CONFIGURE_DEPENDS occt/*.cpp)
add_library(burin-solids MODULE ${sources})
target_include_directories(burin-solids PRIVATE ../..)
target_include_directories(burin-solids SYSTEM PRIVATE "${BURIN_OCCT_INCLUDE_DIR}")
# The loader searches them in this order for each symbol, so the most used come first.
target_link_libraries(burin-solids PRIVATE stdc++)
foreach(name ernel Math G3d G2d BRep TopAlgo XSBase STEPBase STEP ShHealing Mesh LCAF XCAF XDESTEP
        IGES XDEIGES)
  find_library(burin_TK${name}_PATH TK${name} REQUIRED)
  target_link_libraries(burin-solids PRIVATE "${burin_TK${name}_PATH}")
endforeach()
# OpenCASCADE's headers take long to compile, so they are read once.
set_target_properties(burin-solids PROPERTIES OUTPUT_NAME burin-solids-${PROJECT_VERSION}
                      LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" CXX_STANDARD 17
                      CXX_VISIBILITY_PRESET hidden UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(burin-solids PRIVATE -O1)

add_dependencies(burin-io-parts burin-solids)
target_compile_definitions(burin-io-parts PRIVATE BURIN_WITH_SOLIDS)
set_source_files_properties(available.c host.c TARGET_DIRECTORY burin-io-parts PROPERTIES
                            COMPILE_DEFINITIONS SOLIDS_MODULE="libburin-solids-${PROJECT_VERSION}.so")

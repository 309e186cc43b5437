cmake_minimum_required(VERSION 3.19)
file(STRINGS include/burin/types.h version REGEX "define BURIN_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(burin VERSION ${version} LANGUAGES C
        DESCRIPTION "Pictures of 3D models with hidden surfaces removed and shadows hatched")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(BURIN_IO "Build the input/output library and the burin command" ${top_level})
option(BURIN_TESTS "Build the tests" OFF)
if(SKBUILD AND top_level)
  include(python/tools/wheel.cmake)
endif()
option(BURIN_PYTHON_PACKAGE "Build the Python package, as the tests do too" OFF)
option(BURIN_WERROR "Treat warnings as errors" OFF)
set(BURIN_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")

if(top_level AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# No fused multiply-add: neighbouring faces must agree to the bit, and so must all processors.
# Nor may a project that fetches this one lend it -ffast-math.
add_compile_options(-fno-fast-math -ffp-contract=off -fno-math-errno
                    -Wall -Wextra -Wconversion -Wshadow $<$<BOOL:${BURIN_WERROR}>:-Werror>)
# Sealing needs machine code; and a project that names no build type still wants its pictures soon.
add_compile_options(-fno-lto $<$<CONFIG:>:-O2>)
add_compile_definitions(_GNU_SOURCE)
if(BURIN_SANITIZE)
  add_compile_options(-fsanitize=${BURIN_SANITIZE} -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=${BURIN_SANITIZE})
endif()

set(burin_has_system_libraries ON)
set(threads -pthread)
if(EMSCRIPTEN)
  set(burin_has_system_libraries OFF)
  set(threads) # shared memory would need special headers from the server
  # Every engine that has SIMD has the other three too.
  add_compile_options(-msimd128 -mnontrapping-fptoint -msign-ext -mbulk-memory)
endif()

include(cmake/libraries.cmake)

function(burin_add_folders)
  foreach(folder ${ARGN})
    add_subdirectory(${folder})
  endforeach()
endfunction()

burin_add_parts(burin)
burin_link_system(burin FLAGS ${threads} -lm)
burin_add_folders(src/base src/scene src/pixels src/drawing src/classic src/compose src/job fonts)
burin_add_libraries(burin burin "")

if(BURIN_IO)
  find_package(PkgConfig REQUIRED)
  burin_add_parts(burin-io)
  target_link_libraries(burin-io-parts PUBLIC burin-parts)
  burin_link_system(burin-io FLAGS ${threads} -lm)
  burin_add_folders(src/read src/write src/files)
  burin_add_libraries(burin-io io burin)
endif()

# Inside another project's build, the libraries are all that is wanted.
if(NOT top_level)
  return()
endif()

if(BURIN_TESTS)
  enable_testing()
endif()
# An interpreter that was built without a sanitizer cannot load a module that has one.
if(BURIN_IO AND (BURIN_PYTHON_PACKAGE OR BURIN_TESTS) AND NOT BURIN_SANITIZE)
  add_subdirectory(python)
endif()
if(SKBUILD)
  return()
endif()
if(EMSCRIPTEN)
  add_subdirectory(web/module)
  return()
endif()

if(BURIN_IO)
  burin_add_folders(cli viewer bench fuzz)
endif()
burin_add_folders(examples packaging)

if(BURIN_TESTS)
  add_subdirectory(tests)
endif()

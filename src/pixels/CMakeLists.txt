burin_add_sources(burin-parts)
file(GLOB sources CONFIGURE_DEPENDS meshes/*.c frames/*.c tiles/*.c)
target_sources(burin-parts PRIVATE ${sources})

# The kernels are compiled once for each instruction set, and one is picked at run time.
set(levels SCALAR)
if(EMSCRIPTEN)
  list(APPEND levels SIMD128)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  list(APPEND levels SSE2 AVX2)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  list(APPEND levels NEON)
endif()

file(GLOB kernels CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/kernels/*.c")
foreach(level ${levels})
  string(TOLOWER ${level} suffix)
  set(objects burin-kernels-${suffix})
  add_library(${objects} OBJECT ${kernels})
  target_include_directories(${objects} PRIVATE .. ../../include)
  target_compile_definitions(${objects} PRIVATE LANES_${level} KERNEL_SUFFIX=${suffix})
  # Vectors pass only among the kernels of one set, so their calling convention is no concern.
  target_compile_options(${objects} PRIVATE -Wno-psabi)
  if(level STREQUAL AVX2)
    target_compile_options(${objects} PRIVATE -mavx2 -mbmi -mbmi2)
  endif()
  if(level STREQUAL AVX2 AND CMAKE_C_COMPILER_ID STREQUAL GNU
     AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
    # A struct would be copied by half vectors, and loading a whole one from those stalls.
    target_compile_options(${objects} PRIVATE -mmove-max=256 -mstore-max=256)
  endif()
  if(level STREQUAL SIMD128)
    # Clang prices reading a lane so high that it would keep loops over three edges, in memory.
    target_compile_options(${objects} PRIVATE "SHELL:-mllvm -unroll-threshold=2000")
  endif()
  # Inlining and unrolling everything takes minutes where speed is not the point.
  if(level STREQUAL SCALAR OR BURIN_SANITIZE)
    target_compile_definitions(${objects} PRIVATE KERNELS_UNTUNED)
    target_compile_options(${objects} PRIVATE -O1)
  endif()
  if(level STREQUAL NEON AND CMAKE_C_COMPILER_ID STREQUAL GNU)
    # GCC 12 for arm64 crashes on receivers.c with this pass, and on light_shares.c at -O3.
    target_compile_options(${objects} PRIVATE -fno-tree-forwprop)
    set_source_files_properties(kernels/light_shares.c PROPERTIES COMPILE_OPTIONS -O2)
  endif()
  target_sources(burin-parts PRIVATE $<TARGET_OBJECTS:${objects}>)
endforeach()

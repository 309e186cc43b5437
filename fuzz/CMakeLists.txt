option(BURIN_FUZZ "Build the libFuzzer targets; see scripts/fuzz" OFF)
if(NOT BURIN_FUZZ)
  return()
endif()

# Coverage of the readers alone, so that the fuzzers spend their time there.
target_compile_options(burin-io-parts PRIVATE -fsanitize=fuzzer-no-link)

file(GLOB sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source ${sources})
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}" harness.c)
  target_include_directories(${name} PRIVATE ../src)
  target_link_libraries(${name} PRIVATE burin-io-parts)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
pkg_check_modules(fuzz_zip REQUIRED IMPORTED_TARGET libzip)
target_link_libraries(fuzz_3mf PRIVATE PkgConfig::fuzz_zip)

burin_add_tests()

# These need nothing but the core library, so that scripts/other-cpus can cross-build them.
add_library(twins-frames STATIC twins/frames.c)
target_link_libraries(twins-frames PUBLIC burin-parts)
foreach(name twins hashes)
  add_executable(pixels_${name} twins/${name}.c)
  target_link_libraries(pixels_${name} PRIVATE twins-frames)
endforeach()
add_test(NAME pixels_twins COMMAND pixels_twins)
add_test(NAME pixels_hashes COMMAND pixels_hashes "${CMAKE_CURRENT_SOURCE_DIR}/twins/hashes.txt")

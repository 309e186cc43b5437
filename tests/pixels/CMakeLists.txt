burin_add_tests()

# Needs nothing but the core library, so that scripts/other-cpus can cross-build it.
add_executable(pixels_twins twins/twins.c)
target_link_libraries(pixels_twins PRIVATE burin-parts)
add_test(NAME pixels_twins COMMAND pixels_twins)

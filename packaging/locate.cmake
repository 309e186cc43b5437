# Run while installing: writes the file `located` from its template, with the true prefix.
get_filename_component(PREFIX "${CMAKE_INSTALL_PREFIX}" ABSOLUTE)
string(REPLACE " " "\\ " PREFIX "${PREFIX}")

# Outside /usr the loader may not look, so programs are told where the libraries are.
set(RUN_PATH "")
if(NOT PREFIX STREQUAL "/usr")
  set(RUN_PATH " -Wl,-rpath,\${libdir}")
endif()
configure_file("${located}.in" "${located}" @ONLY)

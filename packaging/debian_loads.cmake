# Run by CPack: adds the packages of the libraries that are loaded on demand, which dpkg-shlibdeps
# cannot see.
set(packages "")
foreach(library ${CPACK_BURIN_LOADS})
  execute_process(COMMAND dpkg-query --search "*/${library}" OUTPUT_VARIABLE owner
                  COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^:]+" package "${owner}")
  list(APPEND packages ${package})
endforeach()
list(JOIN packages ", " CPACK_DEBIAN_COMMAND_PACKAGE_DEPENDS)
list(JOIN packages ", " CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS)

# The parts of burin-io that a build may leave out, and how each one's libraries are reached.
# src/base/library.h is the other half of this.

set(BURIN_LOAD_ON_DEMAND "png;jpeg;webp;stb;gif;hpdf;zip;expat;assimp;meshoptimizer"
    CACHE STRING "Libraries that are loaded when a file needs them, or all; the others are linked")
set(burin_loadable z png jpeg webp stb gif hpdf zip expat assimp meshoptimizer)
foreach(name ${BURIN_LOAD_ON_DEMAND})
  if(NOT name IN_LIST burin_loadable AND NOT name STREQUAL "all")
    message(FATAL_ERROR "BURIN_LOAD_ON_DEMAND takes all, or some of ${burin_loadable}; not ${name}")
  endif()
endforeach()

# Compiles against a library without linking it, and gives the name to load it by.
function(burin_find_to_load name package soname)
  if(package)
    pkg_check_modules(burin_${package} REQUIRED ${package})
    list(GET burin_${package}_LINK_LIBRARIES 0 path)
    target_include_directories(burin-io-parts SYSTEM PRIVATE ${burin_${package}_INCLUDE_DIRS})
  else()
    find_library(burin_${name}_PATH ${name} REQUIRED)
    set(path "${burin_${name}_PATH}")
  endif()
  execute_process(COMMAND "${CMAKE_OBJDUMP}" -p "${path}" OUTPUT_VARIABLE headers
                  COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "SONAME +([^\n]+)" line "${headers}")
  set(${soname} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

# Links or loads a library, by pkg-config's `package` if that is not empty.
function(burin_use_library name package)
  string(TOUPPER ${name} macro)
  if(name IN_LIST burin_loadable
     AND (name IN_LIST BURIN_LOAD_ON_DEMAND OR "all" IN_LIST BURIN_LOAD_ON_DEMAND))
    burin_find_to_load(${name} "${package}" soname)
    burin_link_system(burin-io FLAGS -ldl)
    set_property(TARGET burin-io-parts APPEND PROPERTY BURIN_LOADS ${soname})
    target_compile_definitions(burin-io-parts PRIVATE ${macro}_BINDING=LIBRARY_LOADED
                                                      ${macro}_LIBRARY="${soname}")
    return()
  endif()
  if(package)
    burin_link_system(burin-io PACKAGES ${package})
  else()
    burin_link_system(burin-io NAMES ${name})
  endif()
  target_compile_definitions(burin-io-parts PRIVATE ${macro}_BINDING=LIBRARY_LINKED)
endfunction()

# Declares the option BURIN_<feature>. If it is on, the calling folder's SOURCES, which may be
# patterns, are compiled, with BURIN_WITH_<feature> defined and the LIBRARIES at hand. Each of those
# is NAME, or NAME:PACKAGE where pkg-config knows it.
function(burin_optional feature help)
  cmake_parse_arguments(PARSE_ARGV 2 given "" "" "SOURCES;LIBRARIES")
  option(BURIN_${feature} "${help}" ${burin_has_system_libraries})
  if(BURIN_${feature})
    target_compile_definitions(burin-io-parts PRIVATE BURIN_WITH_${feature})
    foreach(library ${given_LIBRARIES})
      string(REGEX MATCH "^([^:]+):?(.*)" library "${library}")
      burin_use_library("${CMAKE_MATCH_1}" "${CMAKE_MATCH_2}")
    endforeach()
  elseif(given_SOURCES)
    file(GLOB sources ${given_SOURCES})
    set_source_files_properties(${sources} TARGET_DIRECTORY burin-io-parts
                                PROPERTIES HEADER_FILE_ONLY ON)
  endif()
endfunction()

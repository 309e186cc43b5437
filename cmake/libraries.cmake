# Each library is compiled once, into the archive NAME-parts. That shows every symbol, and is for
# the project's own programs and tests. Users get NAME-static and NAME-shared, made from it.

# Adds the calling folder's own C files to a target.
function(burin_add_sources target)
  file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.c")
  target_sources(${target} PRIVATE ${sources})
endfunction()

# The same, with the C files of all the folders under it.
function(burin_add_source_tree target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.c")
  target_sources(${target} PRIVATE ${sources})
endfunction()

function(burin_add_parts name)
  add_library(${name}-parts STATIC)
  target_include_directories(${name}-parts PUBLIC include PRIVATE src)
endfunction()

# Links a library to the system's: by FLAGS, by pkg-config's PACKAGES, or by plain NAMES. The flags
# are kept in BURIN_NEEDS, for the installed .pc and CMake files.
function(burin_link_system name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "FLAGS;PACKAGES;NAMES")
  set(flags ${given_FLAGS})
  foreach(package ${given_PACKAGES})
    pkg_check_modules(burin_${package} REQUIRED ${package})
    target_include_directories(${name}-parts SYSTEM PRIVATE ${burin_${package}_INCLUDE_DIRS})
    list(APPEND flags ${burin_${package}_LDFLAGS})
  endforeach()
  foreach(library ${given_NAMES})
    find_library(burin_${library}_PATH ${library} REQUIRED)
    list(APPEND flags -l${library})
  endforeach()
  target_link_libraries(${name}-parts PRIVATE ${flags})
  set_property(TARGET ${name}-parts APPEND PROPERTY BURIN_NEEDS ${flags})
endfunction()

include("${CMAKE_CURRENT_LIST_DIR}/optional.cmake")

function(burin_seal name base object)
  set(script "${PROJECT_SOURCE_DIR}/cmake/seal.cmake")
  if(base)
    set(base_parts ${base}-parts)
    set(borrowed $<TARGET_FILE:${base_parts}>)
  endif()
  add_custom_command(
    OUTPUT "${object}"
    COMMAND "${CMAKE_COMMAND}" -DOWN=$<TARGET_FILE:${name}-parts> -DBORROWED=${borrowed}
            "-DSEALED=${object}" "-DCOMPILER=${CMAKE_C_COMPILER}" "-DFLAGS=${CMAKE_C_FLAGS}"
            "-DNM=${CMAKE_NM}" "-DOBJCOPY=${CMAKE_OBJCOPY}" -P "${script}"
    DEPENDS ${name}-parts ${base_parts} "${script}"
    VERBATIM)
  add_custom_target(${name}-sealed DEPENDS "${object}")
endfunction()

# Makes the two libraries that users link, known to them as burin::EXPORT and burin::EXPORT-static.
# A library with a `base` takes a private copy of the internals that it uses from there.
function(burin_add_libraries name export base)
  if(EMSCRIPTEN) # whose one module links the parts
    return()
  endif()
  set(object "${CMAKE_CURRENT_BINARY_DIR}/${name}.o")
  burin_seal(${name} "${base}" "${object}")
  get_target_property(needs ${name}-parts BURIN_NEEDS)
  list(REMOVE_DUPLICATES needs)
  foreach(kind static shared)
    string(TOUPPER ${kind} type)
    add_library(${name}-${kind} ${type} "${object}")
    add_dependencies(${name}-${kind} ${name}-sealed)
    set_target_properties(${name}-${kind} PROPERTIES OUTPUT_NAME ${name} LINKER_LANGUAGE C)
    target_include_directories(${name}-${kind}
                               INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
    target_link_libraries(${name}-${kind} PRIVATE ${needs})
    if(base)
      target_link_libraries(${name}-${kind} INTERFACE ${base}-${kind})
    endif()
  endforeach()
  set_target_properties(${name}-static PROPERTIES EXPORT_NAME ${export}-static)
  set_target_properties(${name}-shared PROPERTIES EXPORT_NAME ${export} VERSION ${PROJECT_VERSION}
                                                  SOVERSION ${PROJECT_VERSION_MAJOR})

  # A static library cannot tell where its modules are, so the program gets a run path to them.
  if(base)
    include(GNUInstallDirs)
    set(installed "${CMAKE_INSTALL_LIBDIR}")
    if(NOT IS_ABSOLUTE "${installed}")
      set(installed "$<INSTALL_PREFIX>/${installed}")
    endif()
    target_link_options(${name}-static INTERFACE
                        "$<BUILD_INTERFACE:LINKER:-rpath,${PROJECT_BINARY_DIR}>"
                        "$<INSTALL_INTERFACE:LINKER:-rpath,${installed}>")
  endif()

  # Inside another project's build, burin::EXPORT is of the kind that that project asks for.
  add_library(burin::${export}-static ALIAS ${name}-static)
  if(BUILD_SHARED_LIBS)
    add_library(burin::${export} ALIAS ${name}-shared)
  else()
    add_library(burin::${export} ALIAS ${name}-static)
  endif()
endfunction()

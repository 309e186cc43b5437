find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
add_compile_options(-Wno-conversion -Wno-unused-parameter)

add_library(test-support STATIC)
target_include_directories(test-support PUBLIC . ../src)
target_link_libraries(test-support PUBLIC burin-parts PkgConfig::cmocka m)
add_subdirectory(support)

# Between them these reach each kind of parallel loop. CI runs them under ThreadSanitizer, by the
# label "threads".
set(threaded_tests base_base base_planar scene_mesh scene_cut drawing_shadows drawing_section
    pixels_scenes compose_looks compose_raster read_obj read_stl write_image)

# Makes a test of each test_*.c in the calling folder. Its other C files, and the libraries named,
# are linked into all of them.
function(burin_add_tests)
  get_filename_component(group "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
  file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/test_*.c")
  file(GLOB helpers CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.c")
  list(REMOVE_ITEM helpers ${sources})
  set(libraries ${ARGN} test-support)
  if(helpers)
    add_library(${group}-helpers STATIC ${helpers})
    target_link_libraries(${group}-helpers PUBLIC ${libraries})
    set(libraries ${group}-helpers)
  endif()
  foreach(source ${sources})
    get_filename_component(name "${source}" NAME_WE)
    string(REGEX REPLACE "^test_" "${group}_" name "${name}")
    add_executable(${name} "${source}")
    target_link_libraries(${name} PRIVATE ${libraries})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
    if(name IN_LIST threaded_tests)
      set_tests_properties(${name} PROPERTIES LABELS threads)
    endif()
  endforeach()
endfunction()

burin_add_folders(layout base scene drawing pixels classic compose job)
if(BURIN_IO)
  burin_add_folders(read write files cli viewer interface compatibility pictures)
endif()

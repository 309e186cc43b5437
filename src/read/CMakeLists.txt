option(BURIN_ASSIMP "Read glTF, FBX, COLLADA and other formats through Assimp" ON)

burin_add_sources(burin-io-parts)
burin_link_system(burin-io FLAGS -ldl PACKAGES jansson zlib expat libpng libjpeg libwebp)

# Compiles against a package without linking it, and defines `macro` as the name to load it by.
function(burin_load_on_demand package macro)
  pkg_check_modules(${package} REQUIRED ${package})
  list(GET ${package}_LINK_LIBRARIES 0 library)
  get_filename_component(library "${library}" REALPATH)
  get_filename_component(library "${library}" NAME)
  string(REGEX REPLACE "(\\.so\\.[0-9]+)\\..*" "\\1" library "${library}")
  target_include_directories(burin-io-parts SYSTEM PRIVATE ${${package}_INCLUDE_DIRS})
  target_compile_definitions(burin-io-parts PRIVATE ${macro}="${library}")
  set_property(TARGET burin-io-parts APPEND PROPERTY BURIN_LOADS ${library})
endfunction()

burin_load_on_demand(libzip ZIP_LIBRARY)
add_subdirectory(3mf)

if(BURIN_ASSIMP)
  burin_load_on_demand(assimp ASSIMP_LIBRARY)
  if(BURIN_SANITIZE)
    # ASan can pass on Assimp's exceptions only if the C++ runtime is there from the start.
    burin_link_system(burin-io FLAGS -Wl,--push-state,--no-as-needed,-lstdc++,--pop-state)
  endif()
  add_subdirectory(assimp)
endif()

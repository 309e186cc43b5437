burin_add_source_tree(burin-io-parts)
if(burin_has_system_libraries)
  burin_link_system(burin-io PACKAGES jansson)
endif()

burin_optional(PNG "Read and write PNG" SOURCES codecs/png.c LIBRARIES png:libpng)
burin_optional(JPEG "Read and write JPEG" SOURCES codecs/jpeg.c LIBRARIES jpeg:libjpeg)
burin_optional(WEBP "Read and write WebP" SOURCES codecs/webp.c LIBRARIES webp:libwebp)
burin_optional(STB "Read TGA and BMP" SOURCES codecs/stb.c LIBRARIES stb:stb)
burin_optional(GZIP "Read models that gzip has compressed" SOURCES gzip.c LIBRARIES z:zlib)
burin_optional(3MF "Read 3MF, AMF and ZIP archives" SOURCES 3mf/*.c amf/*.c archive/*.c
               LIBRARIES zip:libzip expat:expat)
burin_optional(ASSIMP "Read FBX, COLLADA and other formats through Assimp"
               SOURCES assimp/*.c LIBRARIES assimp:assimp)
burin_optional(IFC "Read IFC" SOURCES ifc/*.c)
burin_optional(GLTF "Read glTF" SOURCES gltf/*.c)
if(BURIN_GLTF)
  add_subdirectory(gltf)
endif()
add_subdirectory(solids)

if(NOT burin_has_system_libraries)
  file(GLOB sources isolation/*.c module.c)
  set_source_files_properties(${sources} TARGET_DIRECTORY burin-io-parts
                              PROPERTIES HEADER_FILE_ONLY ON)
  return()
endif()

include(GNUInstallDirs)
file(RELATIVE_PATH folder "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
set_source_files_properties(module.c TARGET_DIRECTORY burin-io-parts
                            PROPERTIES COMPILE_DEFINITIONS MODULE_FOLDER_FROM_COMMAND="${folder}")
burin_link_system(burin-io FLAGS -ldl)

if((BURIN_ASSIMP OR BURIN_DRACO OR BURIN_SOLIDS) AND BURIN_SANITIZE)
  # ASan can pass on their exceptions only if the C++ runtime is there from the start.
  burin_link_system(burin-io FLAGS -Wl,--push-state,--no-as-needed,-lstdc++,--pop-state)
endif()

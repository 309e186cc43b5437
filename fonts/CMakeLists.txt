# The core's table of glyphs. It is made from the system's fonts by a program that runs here,
# whatever machine the build is for, so nothing is looked for or loaded when burin runs.
option(BURIN_FONTS "Build glyphs in, from Liberation Sans and the Hershey Fonts" ON)

find_file(BURIN_OUTLINE_FONT LiberationSans-Regular.ttf PATHS /usr/share/fonts
          PATH_SUFFIXES truetype/liberation2 truetype/liberation liberation-sans liberation
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
find_path(BURIN_HERSHEY_FOLDER futural.jhf PATHS /usr/share/hershey-fonts NO_CMAKE_FIND_ROOT_PATH)
find_path(BURIN_STB_INCLUDE_DIR stb/stb_truetype.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH)
if(CMAKE_CROSSCOMPILING)
  find_program(BURIN_HOST_COMPILER NAMES cc gcc clang NO_CMAKE_FIND_ROOT_PATH)
else()
  set(BURIN_HOST_COMPILER "${CMAKE_C_COMPILER}")
endif()

if(NOT (BURIN_FONTS AND BURIN_OUTLINE_FONT AND BURIN_HERSHEY_FOLDER AND BURIN_STB_INCLUDE_DIR
        AND BURIN_HOST_COMPILER))
  if(BURIN_FONTS)
    message(NOTICE "burin is built without fonts, so only SVG and DXF will show text. For the "
                   "rest, install Debian's fonts-liberation2, hershey-fonts-data and libstb-dev.")
  endif()
  target_sources(burin-parts PRIVATE no_fonts.c)
  return()
endif()

file(GLOB headers *.h ../src/drawing/text/font_table.h)
set(sources hershey.c outlines.c strokes.c write_table.c)
list(TRANSFORM sources PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
set(table "${CMAKE_CURRENT_BINARY_DIR}/font_table.c")
add_custom_command(
  OUTPUT "${table}"
  COMMAND "${BURIN_HOST_COMPILER}" -std=c17 "-I${PROJECT_SOURCE_DIR}/src"
          -idirafter "${BURIN_STB_INCLUDE_DIR}" ${sources} -o write_table -lm
  COMMAND ./write_table "${BURIN_OUTLINE_FONT}" "${BURIN_HERSHEY_FOLDER}" "${table}"
  DEPENDS ${sources} ${headers} "${BURIN_OUTLINE_FONT}"
  COMMENT "Making the table of glyphs"
  VERBATIM)
add_custom_target(burin-font-table DEPENDS "${table}")
add_dependencies(burin-parts burin-font-table)
target_sources(burin-parts PRIVATE "${table}")
set_source_files_properties("${table}" TARGET_DIRECTORY burin-parts PROPERTIES GENERATED ON)

# What is installed, in the components command, viewer, solids, library and development.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(here "${CMAKE_CURRENT_BINARY_DIR}")
set(data "${CMAKE_INSTALL_DATADIR}")

# The library and the command hold glyphs, whose licences go with them.
file(READ ../LICENSE licence)
file(READ ../fonts/NOTICE notice)
file(WRITE "${here}/copyright" "${licence}\n\n${notice}")

# Installs a template that names the prefix, which is not known for sure until then.
function(burin_install_located template file folder component)
  foreach(kind BIN LIB INCLUDE)
    set(${kind}DIR "${CMAKE_INSTALL_${kind}DIR}")
    if(NOT IS_ABSOLUTE "${${kind}DIR}")
      set(${kind}DIR "@PREFIX@/${${kind}DIR}")
    endif()
  endforeach()
  set(RUN_PATH "@RUN_PATH@")
  configure_file(${template} ${file}.in @ONLY)
  install(CODE "set(located [[${here}/${file}]])" COMPONENT ${component})
  install(SCRIPT locate.cmake COMPONENT ${component})
  install(FILES "${here}/${file}" DESTINATION "${folder}" COMPONENT ${component})
endfunction()

function(burin_install_library NAME DESCRIPTION REQUIRES)
  install(TARGETS ${NAME}-shared ${NAME}-static EXPORT burin
          INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}"
          LIBRARY COMPONENT library NAMELINK_COMPONENT development
          ARCHIVE COMPONENT development)
  get_target_property(NEEDS ${NAME}-parts BURIN_NEEDS)
  list(REMOVE_DUPLICATES NEEDS)
  list(JOIN NEEDS " " NEEDS)
  burin_install_located(library.pc.in ${NAME}.pc "${CMAKE_INSTALL_LIBDIR}/pkgconfig" development)
endfunction()

burin_install_library(burin "${PROJECT_DESCRIPTION}" "")
if(NOT BURIN_IO)
  set(without_io REGEX "/(burin_io|output|read|write_[a-z]+)\\.h$" EXCLUDE)
endif()
install(DIRECTORY ../include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}" COMPONENT development
        ${without_io})
install(FILES "${here}/copyright" DESTINATION "${data}/doc/libburin${PROJECT_VERSION_MAJOR}"
        COMPONENT library)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/burin")
write_basic_package_version_file(burinConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${here}/burinConfigVersion.cmake" DESTINATION "${package_folder}"
        COMPONENT development)
install(EXPORT burin NAMESPACE burin:: FILE burinConfig.cmake DESTINATION "${package_folder}"
        COMPONENT development)

if(NOT BURIN_IO)
  return()
endif()

burin_install_library(burin-io "Model, image and drawing files for burin"
                      "burin = ${PROJECT_VERSION}")
if(TARGET burin-draco)
  install(TARGETS burin-draco LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}" COMPONENT library)
endif()
if(TARGET burin-solids)
  install(TARGETS burin-solids LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}" COMPONENT solids)
  install(FILES ../LICENSE DESTINATION "${data}/doc/burin-solids" RENAME copyright COMPONENT solids)
endif()
install(TARGETS burin-command COMPONENT command)
install(FILES "${here}/copyright" DESTINATION "${data}/doc/burin" COMPONENT command)
burin_install_located(burin.thumbnailer.in burin.thumbnailer "${data}/thumbnailers" command)
if(TARGET burin-view)
  install(TARGETS burin-view COMPONENT viewer)
endif()

add_subdirectory(manual)

include(debian.cmake)

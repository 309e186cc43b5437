burin_add_sources(burin-io-parts)

if(NOT burin_has_system_libraries)
  set_source_files_properties(camera_json.c TARGET_DIRECTORY burin-io-parts
                              PROPERTIES HEADER_FILE_ONLY ON)
endif()

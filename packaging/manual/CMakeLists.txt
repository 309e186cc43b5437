# These are printed by a program, which a build for another processor cannot run unaided.
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  return()
endif()

add_executable(print-manual)
burin_add_sources(print-manual)
target_link_libraries(print-manual PRIVATE burin-cli)

function(burin_install_printed kind file folder)
  add_custom_command(OUTPUT ${file} COMMAND print-manual ${kind} > ${file} DEPENDS print-manual)
  add_custom_target(manual-${kind} ALL DEPENDS ${file})
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${file}" DESTINATION "${folder}" COMPONENT command)
endfunction()

burin_install_printed(man burin.1 "${CMAKE_INSTALL_MANDIR}/man1")
burin_install_printed(bash burin "${data}/bash-completion/completions")
burin_install_printed(fish burin.fish "${data}/fish/vendor_completions.d")
burin_install_printed(zsh _burin "${data}/zsh/site-functions")

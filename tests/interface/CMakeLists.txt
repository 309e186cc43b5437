add_test(NAME interface_reference COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_reference.sh")

# The recorded layouts are those of 64-bit Linux.
if(NOT CMAKE_SIZEOF_VOID_P EQUAL 8)
  return()
endif()

add_executable(list-flags list_flags.c)
target_link_libraries(list-flags PRIVATE burin-cli)
add_test(NAME interface_recorded COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_interface.sh"
                                         "${PROJECT_BINARY_DIR}")

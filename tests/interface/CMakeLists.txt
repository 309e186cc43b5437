add_test(NAME interface_reference COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_reference.sh")

# Has a script write NAME.c from the public headers, so that it covers whatever they gain.
find_program(BURIN_PYTHON python3 REQUIRED)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/*.h")
function(burin_write_from_headers name)
  add_custom_command(
    OUTPUT ${name}.c
    COMMAND "${BURIN_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/${name}.py" "${CMAKE_C_COMPILER}"
            "${PROJECT_SOURCE_DIR}/include" ${name}.c
    DEPENDS ${name}.py headers.py ${headers}
    VERBATIM)
endfunction()

burin_write_from_headers(list_calls)
add_executable(interface_nulls nulls/test_nulls.c nulls/samples.c list_calls.c)
target_link_libraries(interface_nulls PRIVATE burin-io-parts test-support)
add_test(NAME interface_nulls COMMAND interface_nulls)

# The recorded layouts are those of 64-bit Linux.
if(NOT CMAKE_SIZEOF_VOID_P EQUAL 8)
  return()
endif()

burin_write_from_headers(list_defaults)
add_executable(list-defaults list_defaults.c)
target_link_libraries(list-defaults PRIVATE burin-io-parts)

add_executable(list-flags list_flags.c)
target_link_libraries(list-flags PRIVATE burin-cli)
add_test(NAME interface_recorded COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_interface.sh"
                                         "${PROJECT_BINARY_DIR}")

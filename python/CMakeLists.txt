# The Python package, put together in python/burin under the build folder. For pip, pyproject.toml
# has it installed as the component "python".
if(NOT SKBUILD AND NOT Python_EXECUTABLE AND EXISTS /usr/bin/python3)
  set(Python_EXECUTABLE /usr/bin/python3) # which has the system's NumPy and pytest
endif()
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
set(package "${CMAKE_CURRENT_BINARY_DIR}/burin")

file(GLOB sources CONFIGURE_DEPENDS native/*.c)
add_library(python-native MODULE ${sources})
target_compile_definitions(python-native PRIVATE Py_LIMITED_API=0x030A0000)
target_include_directories(python-native PRIVATE ../src)
target_link_libraries(python-native PRIVATE burin-io-parts Python::Module)
target_link_options(python-native PRIVATE LINKER:--exclude-libs,ALL)
# The run path is for the modules that burin-io loads on demand.
set_target_properties(python-native PROPERTIES OUTPUT_NAME _native PREFIX "" SUFFIX .abi3.so
                      LIBRARY_OUTPUT_DIRECTORY "${package}" BUILD_RPATH "${PROJECT_BINARY_DIR}")

file(GLOB modules CONFIGURE_DEPENDS burin/*.py burin/*.pyi)
add_custom_command(
  OUTPUT "${package}/__init__.pyi"
  COMMAND "${CMAKE_COMMAND}" -E copy ${modules} "${package}"
  COMMAND "${Python_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/tools/write_stub.py" "${package}"
  DEPENDS python-native ${modules} tools/write_stub.py
  VERBATIM)
add_custom_target(python-package ALL DEPENDS "${package}/__init__.pyi")

if(BURIN_TESTS)
  add_test(NAME python_package
           COMMAND "${Python_EXECUTABLE}" -B -m pytest -q -p no:cacheprovider "${CMAKE_CURRENT_SOURCE_DIR}/tests")
  set_tests_properties(python_package PROPERTIES TIMEOUT 600 ENVIRONMENT
                       "PYTHONPATH=${CMAKE_CURRENT_BINARY_DIR};BURIN_COMMAND=${PROJECT_BINARY_DIR}/burin")
endif()

if(SKBUILD)
  find_program(BURIN_PATCHELF patchelf REQUIRED)
  set(binaries python-native)
  foreach(module burin-draco burin-solids)
    if(TARGET ${module})
      list(APPEND binaries ${module})
      add_dependencies(python-package ${module})
    endif()
  endforeach()
  install(DIRECTORY "${package}" DESTINATION . COMPONENT python PATTERN *.so EXCLUDE)
  install(FILES ../fonts/NOTICE DESTINATION burin/libs/licenses RENAME fonts.txt COMPONENT python)
  install(TARGETS ${binaries} DESTINATION burin COMPONENT python)
  install(CODE "set(PATCHELF \"${BURIN_PATCHELF}\")" COMPONENT python)
  install(SCRIPT tools/bundle.cmake COMPONENT python)
endif()

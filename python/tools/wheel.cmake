# What a wheel holds. These are defaults, which pip's -Ccmake.define.NAME=VALUE overrides.
set(BURIN_PYTHON_PACKAGE ON CACHE BOOL "")
# Assimp and OpenCASCADE are too large to carry. Assimp is used where the system has it.
set(BURIN_LOAD_ON_DEMAND assimp CACHE STRING "")
find_path(BURIN_ASSIMP_INCLUDE_DIR assimp/cimport.h)
if(NOT BURIN_ASSIMP_INCLUDE_DIR)
  set(BURIN_ASSIMP OFF CACHE BOOL "")
endif()
set(BURIN_SOLIDS OFF CACHE BOOL "")
# iconv serves as well, and is part of libc.
set(BURIN_UNISTRING OFF CACHE BOOL "")

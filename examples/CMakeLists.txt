add_executable(cube cube.c)
target_link_libraries(cube PRIVATE burin::burin)
if(BURIN_IO)
  foreach(example patent thumbnail)
    add_executable(${example} ${example}.c)
    target_link_libraries(${example} PRIVATE burin::io)
  endforeach()
endif()

# The example models are programs, which are far smaller than their meshes.
add_executable(make-models models/main.c models/solids.c models/villa.c models/bearing.c
               models/bracket.c models/cover.c models/duck.c models/pump.c)
target_link_libraries(make-models PRIVATE m)
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT villa.obj villa.mtl bearing.obj bearing.mtl cover.obj cover.mtl duck.obj
                     duck.mtl bracket.obj bracket.mtl pump.obj pump.mtl
                     COMMAND make-models DEPENDS make-models)
  add_custom_target(example-models ALL DEPENDS villa.obj bearing.obj bracket.obj cover.obj duck.obj
                    pump.obj)
endif()

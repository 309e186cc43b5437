add_test(NAME layout_includes COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/includes.sh" src cli viewer
                                      python/native web/module
         WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

# The check itself must find a circle that passes through a header's own source file.
add_test(NAME layout_finds_a_circle COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/finds-a-circle.sh")

add_test(NAME layout_trigonometry COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/trigonometry.sh" src
         WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

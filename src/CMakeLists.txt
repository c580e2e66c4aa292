function(sources_of result)
  list(TRANSFORM ARGN APPEND /*.c OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${patterns})
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# The library: no SDL, no GL, no mutable globals, no printing, no exit.
sources_of(library_sources core collide portal level game)
add_library(libthroughline STATIC ${library_sources})
set_target_properties(libthroughline PROPERTIES OUTPUT_NAME throughline)
target_include_directories(libthroughline PUBLIC .)
target_link_libraries(libthroughline PUBLIC cglm_headers $<$<BOOL:${UNIX}>:m>)
# The same inputs must give the same bits everywhere, so nothing may fuse a multiply and an add. GCC 12's vectoriser
# does that on some processors even when told not to contract.
target_compile_options(libthroughline PRIVATE -ffp-contract=off -fno-math-errno $<$<C_COMPILER_ID:GNU>:-fno-tree-vectorize>)

# Everything else but main, so that the tests can reach it.
sources_of(shell_sources platform render audio ui editor import app)
list(FILTER shell_sources EXCLUDE REGEX app/main.c)
add_library(shell STATIC ${shell_sources})
target_link_libraries(shell PUBLIC libthroughline glad PkgConfig::SDL PkgConfig::IMPORT)
if(FONTCONFIG_FOUND)
  target_link_libraries(shell PRIVATE PkgConfig::FONTCONFIG)
  target_compile_definitions(shell PRIVATE THROUGHLINE_FONTCONFIG)
endif()

add_executable(throughline app/main.c)
set_target_properties(throughline PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(throughline PRIVATE THROUGHLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(throughline PRIVATE shell)

# Leaving out fields of an initialiser is how this code asks for zero, so that one warning is off.
set(warnings
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wdouble-promotion -Wstrict-prototypes
    -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wvla -Wundef -Wno-missing-field-initializers)
foreach(target libthroughline shell throughline)
  target_compile_options(${target} PRIVATE ${warnings} $<$<BOOL:${THROUGHLINE_STRICT}>:-Werror>)
endforeach()

add_custom_target(layers COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
add_dependencies(libthroughline layers)

# How the library is compiled, here and in a project that takes it in. It looks for nothing and sets nothing global.

set(THROUGHLINE_LIBRARY_LAYERS core camera collide portal physics)

# The same inputs must give the same bits everywhere, so nothing may fuse a multiply and an add. GCC 12's vectoriser
# does that on some processors even when told not to contract. tests/bits/compare.sh has the same flags, and
# packaging/amalgamation.c.in has them as pragmas.
function(throughline_keep_bits target)
  target_compile_options(${target} PRIVATE "$<$<C_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off;-fno-fast-math;-fno-math-errno>"
                                           $<$<C_COMPILER_ID:GNU>:-fno-tree-vectorize>)
endfunction()

# Makes a target of the library's layers. `type` is as for add_library, and may be empty.
function(throughline_add_library target type)
  set(src ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  cmake_path(GET src PARENT_PATH root)
  list(TRANSFORM THROUGHLINE_LIBRARY_LAYERS REPLACE ".+" "${src}/\\0/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(${target} ${type} ${sources})
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON
                                             C_VISIBILITY_PRESET hidden WINDOWS_EXPORT_ALL_SYMBOLS ON)
  # First, in case a parent project has a core/vec.h of its own.
  target_include_directories(${target} BEFORE PRIVATE ${src} PUBLIC $<BUILD_INTERFACE:${root}/include>)
  target_link_libraries(${target} PRIVATE $<$<BOOL:${UNIX}>:m>)
  throughline_keep_bits(${target})
  # Leaving out fields of an initialiser is how this code asks for zero.
  target_compile_options(${target} PRIVATE $<$<C_COMPILER_ID:GNU,Clang,AppleClang>:-Wno-missing-field-initializers>
                                           $<$<AND:$<PLATFORM_ID:Linux>,$<C_COMPILER_ID:GNU,Clang>>:-fno-semantic-interposition>)
endfunction()

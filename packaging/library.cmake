# What is installed: the techniques, as a shared library that exports only the functions in include/, and as an archive.
add_library(shared SHARED $<TARGET_OBJECTS:techniques>)
set_target_properties(shared PROPERTIES EXPORT_NAME throughline VERSION ${PROJECT_VERSION} SOVERSION 0
                                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/src)
add_library(static STATIC $<TARGET_OBJECTS:techniques>)
foreach(target shared static)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME throughline)
  target_include_directories(${target} INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${target} PRIVATE $<$<BOOL:${UNIX}>:m>)
endforeach()
# They are installed together, so whatever asks for the shared one gets both.
add_dependencies(shared static)

# Installs libthroughline, its headers, a pkg-config file and a CMake package. All of them can be moved together.
include(CMakePackageConfigHelpers)

install(TARGETS shared static EXPORT throughline COMPONENT library)
install(DIRECTORY include/throughline TYPE INCLUDE COMPONENT library)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/throughline)
install(EXPORT throughline FILE throughline-config.cmake NAMESPACE throughline:: DESTINATION ${package_folder} COMPONENT library)
write_basic_package_version_file(throughline-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/throughline-config-version.cmake DESTINATION ${package_folder} COMPONENT library)

file(RELATIVE_PATH pkgconfig_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/throughline.pc.in throughline.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/throughline.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)

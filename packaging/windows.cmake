# The target `zip` writes a zip of one folder, which holds the program, its data and its notices.
set(THROUGHLINE_ZIP_FOLDER ${PROJECT_BINARY_DIR} CACHE PATH "Where the zip is written")

# Nothing is installed on Windows: the data is always beside the program.
set_property(SOURCE src/platform/sdl/assets.c TARGET_DIRECTORY shell PROPERTY COMPILE_DEFINITIONS INSTALLED_DATA="data/")

# ---- The icon, the version and the manifest

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(draw_icons "")
foreach(size 16 24 32 48 64 256)
  list(APPEND draw_icons COMMAND ${RSVG_CONVERT} --width ${size} --output icon-${size}.png ${PROJECT_SOURCE_DIR}/assets/icon.svg)
endforeach()
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/throughline.ico
  ${draw_icons}
  COMMAND ${ICOTOOL} --create --output throughline.ico icon-16.png icon-24.png icon-32.png icon-48.png icon-64.png --raw icon-256.png
  DEPENDS assets/icon.svg
  VERBATIM)

enable_language(RC)
configure_file(packaging/throughline.manifest.in throughline.manifest @ONLY)
configure_file(packaging/throughline.rc.in throughline.rc @ONLY)
add_library(resources OBJECT ${PROJECT_BINARY_DIR}/throughline.rc ${PROJECT_BINARY_DIR}/throughline.ico)
set_property(SOURCE ${PROJECT_BINARY_DIR}/throughline.rc
             PROPERTY OBJECT_DEPENDS ${PROJECT_BINARY_DIR}/throughline.ico ${PROJECT_BINARY_DIR}/throughline.manifest)

# ---- The two programs

# A program's file says whether it has a console, and a shell waits only for one that has. So the same code is linked
# twice: throughline.exe to be double-clicked, and throughline.com, which a shell tries first for `throughline`.
add_executable(console src/cli/main.c)
set_target_properties(console PROPERTIES OUTPUT_NAME throughline SUFFIX .com)
foreach(property COMPILE_DEFINITIONS COMPILE_OPTIONS LINK_LIBRARIES)
  get_target_property(value throughline ${property})
  set_target_properties(console PROPERTIES ${property} "${value}")
endforeach()
set_target_properties(throughline PROPERTIES WIN32_EXECUTABLE ON)

foreach(program throughline console)
  target_link_libraries(${program} PRIVATE resources)
  target_link_options(${program} PRIVATE -static LINKER:--stack,8388608) # as much stack as on Linux
endforeach()

# ---- The zip

include(packaging/notices.cmake)
write_notices(${PROJECT_BINARY_DIR}/notices.txt
  "cglm, for vectors and matrices" ${THROUGHLINE_NOTICES}/libcglm-dev/copyright
  "Expat, for Tiled's templates" ${THROUGHLINE_SOURCES}/expat/COPYING
  "GCC's run-time library" ${THROUGHLINE_NOTICES}/gcc-mingw-w64-base/copyright
  "glad, for loading OpenGL" ${THROUGHLINE_NOTICES}/python3-glad/copyright
  "The Apache licence, for the Khronos specifications that glad reads" /usr/share/common-licenses/Apache-2.0
  "Inter, the typeface" ${THROUGHLINE_NOTICES}/fonts-inter/copyright
  "libogg, for music" ${THROUGHLINE_SOURCES}/libogg/COPYING
  "libvorbis, for music" ${THROUGHLINE_SOURCES}/libvorbis/COPYING
  "MinGW-w64's run-time library" ${THROUGHLINE_NOTICES}/mingw-w64-common/copyright
  "SDL, with HIDAPI and yuv2rgb" ${THROUGHLINE_SOURCES}/libsdl2/debian/copyright
  "SDL_image, with stb_image, miniz and NanoSVG" ${THROUGHLINE_SOURCES}/libsdl2-image/debian/copyright
  "SDL_mixer" ${THROUGHLINE_SOURCES}/libsdl2-mixer/debian/copyright
  "zlib and minizip, for links, packs and packed tiles" ${THROUGHLINE_NOTICES}/libz-mingw-w64-dev/copyright
  "Zstandard, for packed tiles" ${THROUGHLINE_SOURCES}/libzstd/LICENSE)

add_custom_target(zip
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR} -DFONT=${THROUGHLINE_FONT} -DSTRIP=${CMAKE_STRIP}
          -DNAME=throughline-${PROJECT_VERSION}-windows -DOUTPUT=${THROUGHLINE_ZIP_FOLDER} -P ${PROJECT_SOURCE_DIR}/packaging/write_zip.cmake
  VERBATIM)
add_dependencies(zip throughline console)

# The target `site` writes the static site.
set(THROUGHLINE_SITE_FOLDER ${PROJECT_BINARY_DIR}/site CACHE PATH "Where the site is written")

# The page keeps the files, and starts the program once it has fetched everything.
target_link_options(throughline PRIVATE -O2 -g0 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sFILESYSTEM=0
                    -sEXPORTED_RUNTIME_METHODS=callMain -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
                    -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=64MB -sDYNAMIC_EXECUTION=0)

include(packaging/notices.cmake)
write_notices(${PROJECT_BINARY_DIR}/notices.txt
  "cglm, for vectors and matrices" ${THROUGHLINE_NOTICES}/libcglm-dev/copyright
  "Emscripten, with the musl C library" ${THROUGHLINE_NOTICES}/emscripten/copyright
  "Inter, the typeface" ${THROUGHLINE_NOTICES}/fonts-inter/copyright
  "stb, for pictures" ${THROUGHLINE_NOTICES}/libstb-dev/copyright
  "zlib and minizip, for links and packs" ${THROUGHLINE_SOURCES}/zlib/LICENSE)

add_custom_target(site
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR} -DFONT=${THROUGHLINE_FONT}
          -DSITE=${THROUGHLINE_SITE_FOLDER} -P ${PROJECT_SOURCE_DIR}/packaging/write_site.cmake)
add_dependencies(site throughline)

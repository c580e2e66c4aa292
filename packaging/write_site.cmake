# Gathers the page, the program and its assets in the folder SITE.
file(GLOB page ${SOURCE}/web/*.js ${SOURCE}/web/*.css)
file(COPY ${page} ${SOURCE}/assets/icon.svg ${BUILD}/throughline.js ${BUILD}/throughline.wasm ${BUILD}/notices.txt DESTINATION ${SITE})

# The assets go as one plain tar archive, which web/files.js reads.
set(data ${BUILD}/data)
file(REMOVE_RECURSE ${data})
file(COPY ${SOURCE}/assets ${SOURCE}/shaders DESTINATION ${data} PATTERN *.py EXCLUDE PATTERN __pycache__ EXCLUDE)
file(COPY_FILE ${FONT} ${data}/font)

# The music, and the sets' pictures but for the title screen's, go as files of their own, which web/later.js fetches.
file(GLOB_RECURSE later RELATIVE ${data} ${data}/assets/music/*.ogg ${data}/assets/sets/*.png ${data}/assets/sets/*.jpg)
list(FILTER later EXCLUDE REGEX "^assets/sets/(laboratory|crew)/")
file(REMOVE_RECURSE ${SITE}/assets)
foreach(name IN LISTS later)
  file(SIZE ${data}/${name} bytes)
  file(APPEND ${data}/later "${bytes} ${name}\n")
  get_filename_component(folder ${name} DIRECTORY)
  file(COPY ${data}/${name} DESTINATION ${SITE}/${folder})
  file(REMOVE ${data}/${name})
endforeach()

file(GLOB_RECURSE names RELATIVE ${data} ${data}/*)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${SITE}/throughline.data --format=gnutar ${names} WORKING_DIRECTORY ${data}
                COMMAND_ERROR_IS_FATAL ANY)

# A host that compresses does not say how long a file will be, so the progress bar is told here.
file(SIZE ${SITE}/throughline.wasm program_bytes)
file(SIZE ${SITE}/throughline.data data_bytes)
math(EXPR DOWNLOAD_BYTES "${program_bytes} + ${data_bytes}")
configure_file(${SOURCE}/web/index.html ${SITE}/index.html @ONLY)

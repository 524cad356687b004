find_package(PkgConfig REQUIRED)
find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(LibLZMA REQUIRED)
find_package(BZip2 REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_library(UUIDKIT_CSV_LIBRARY csv REQUIRED)

# All but main, for the manual's writer and the fuzzers to link too.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS commands/*.c ids/*.c options/*.c io/*.c)
add_library(uuidkit_cli STATIC ${sources})
target_compile_definitions(uuidkit_cli PUBLIC _GNU_SOURCE _FILE_OFFSET_BITS=64 _TIME_BITS=64)
target_include_directories(uuidkit_cli PUBLIC .)
target_include_directories(uuidkit_cli SYSTEM PRIVATE ${ZLIB_INCLUDE_DIRS} ${LIBLZMA_INCLUDE_DIRS}
  ${BZIP2_INCLUDE_DIRS} ${zstd_INCLUDE_DIRS} ${utf8proc_INCLUDE_DIRS})
target_link_libraries(uuidkit_cli PUBLIC uuidkit::static Iconv::Iconv Threads::Threads ${UUIDKIT_CSV_LIBRARY} m)

# Loading shared libraries would add half to `uuidkit new`. libcsv, being LGPL, stays shared.
option(UUIDKIT_SHARED_DEPENDENCIES "Load the command's libraries at run time, as distributions prefer" OFF)
foreach(pair IN ITEMS "z;ZLIB::ZLIB" "zstd;PkgConfig::zstd" "lzma;LibLZMA::LibLZMA" "bz2;BZip2::BZip2"
                      "utf8proc;PkgConfig::utf8proc")
  list(POP_FRONT pair name library)
  find_library(UUIDKIT_${name}_ARCHIVE lib${name}.a)
  if(UUIDKIT_${name}_ARCHIVE AND NOT UUIDKIT_SHARED_DEPENDENCIES)
    set(library ${UUIDKIT_${name}_ARCHIVE})
  endif()
  target_link_libraries(uuidkit_cli PRIVATE ${library})
endforeach()

add_executable(uuidkit_command main.c)
set_target_properties(uuidkit_command PROPERTIES OUTPUT_NAME uuidkit
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(uuidkit_command PRIVATE uuidkit_cli)

# For man/update. The build never runs it, so a stale page or a cross build cannot break that.
add_executable(write_subcommands ../man/subcommands.c)
target_link_libraries(write_subcommands PRIVATE uuidkit_cli)

install(TARGETS uuidkit_command COMPONENT command)
uuidkit_manual(1 command ${PROJECT_SOURCE_DIR}/man/uuidkit.1.md ${PROJECT_SOURCE_DIR}/docs/command.md)

set(completions ${PROJECT_SOURCE_DIR}/completions)
install(FILES ${completions}/uuidkit.bash RENAME uuidkit
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT command)
install(FILES ${completions}/uuidkit.fish
        DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d COMPONENT command)
# Debian's zsh looks in site-functions only under /usr/local.
set(UUIDKIT_ZSH_COMPLETIONS ${CMAKE_INSTALL_DATADIR}/zsh/site-functions
    CACHE STRING "Where the zsh completion is installed")
install(FILES ${completions}/_uuidkit DESTINATION ${UUIDKIT_ZSH_COMPLETIONS} COMPONENT command)

find_package(PkgConfig REQUIRED)
find_package(Iconv REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_library(UUIDKIT_CSV_LIBRARY csv REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(uuidkit_command ${sources})
set_target_properties(uuidkit_command PROPERTIES OUTPUT_NAME uuidkit
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(uuidkit_command PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64 _TIME_BITS=64)
# Loading these costs about 0.1 ms a run, which buys the system's security updates.
target_link_libraries(uuidkit_command PRIVATE uuidkit::static Iconv::Iconv ZLIB::ZLIB
  PkgConfig::utf8proc ${UUIDKIT_CSV_LIBRARY} m)

install(TARGETS uuidkit_command COMPONENT command)
uuidkit_manual(../man/uuidkit.1.scd command)

set(completions ${PROJECT_SOURCE_DIR}/completions)
install(FILES ${completions}/uuidkit.bash RENAME uuidkit
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT command)
install(FILES ${completions}/uuidkit.fish
        DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d COMPONENT command)
# Debian's zsh looks in site-functions only under /usr/local.
set(UUIDKIT_ZSH_COMPLETIONS ${CMAKE_INSTALL_DATADIR}/zsh/site-functions
    CACHE STRING "Where the zsh completion is installed")
install(FILES ${completions}/_uuidkit DESTINATION ${UUIDKIT_ZSH_COMPLETIONS} COMPONENT command)

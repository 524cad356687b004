find_program(UUIDKIT_SCDOC scdoc)
if(PROJECT_IS_TOP_LEVEL AND NOT UUIDKIT_SCDOC)
  message(STATUS "No manual pages: scdoc was not found")
endif()

# Builds NAME.SECTION from the scdoc source NAME.SECTION.scd, and installs it with `component`.
function(uuidkit_manual source component)
  if(NOT UUIDKIT_SCDOC)
    return()
  endif()
  cmake_path(ABSOLUTE_PATH source)
  cmake_path(GET source STEM LAST_ONLY page)
  string(REGEX MATCH "[0-9]$" section ${page})
  add_custom_command(OUTPUT ${page} COMMAND ${UUIDKIT_SCDOC} < ${source} > ${page}
                     DEPENDS ${source} VERBATIM)
  add_custom_target(uuidkit_manual_${page} ALL DEPENDS ${page})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${page}
          DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section} COMPONENT ${component})
endfunction()

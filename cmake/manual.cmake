find_program(UUIDKIT_LOWDOWN lowdown)
if(PROJECT_IS_TOP_LEVEL AND NOT UUIDKIT_LOWDOWN)
  message(STATUS "No manual pages: lowdown was not found")
endif()

# Builds uuidkit(SECTION) from the Markdown files that follow, and installs it with `component`.
function(uuidkit_manual section component)
  if(NOT UUIDKIT_LOWDOWN)
    return()
  endif()
  set(page uuidkit.${section})
  set(render ${PROJECT_SOURCE_DIR}/man/render)
  add_custom_command(OUTPUT ${page}
    COMMAND env LOWDOWN=${UUIDKIT_LOWDOWN} sh ${render} ${section} ${ARGN} > ${page}
    DEPENDS ${render} ${ARGN} VERBATIM)
  add_custom_target(uuidkit_manual_${page} ALL DEPENDS ${page})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${page}
          DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section} COMPONENT ${component})
endfunction()

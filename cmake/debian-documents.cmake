# Run by CPack on the staged files. Debian wants a licence in each package, and compressed manuals.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
foreach(component IN LISTS CPACK_COMPONENTS_ALL)
  string(TOUPPER ${component} key)
  set(share ${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share)
  configure_file(${CPACK_RESOURCE_FILE_LICENSE}
                 ${share}/doc/${CPACK_DEBIAN_${key}_PACKAGE_NAME}/copyright
                 COPYONLY NO_SOURCE_PERMISSIONS)
  file(GLOB pages ${share}/man/man*/*)
  if(pages)
    execute_process(COMMAND gzip -9n ${pages} COMMAND_ERROR_IS_FATAL ANY)
  endif()
endforeach()

# Run by CPack on the staged files, to add what Debian's policy asks of each package.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(component IN LISTS CPACK_COMPONENTS_ALL)
  string(TOUPPER ${component} key)
  set(package ${CPACK_DEBIAN_${key}_PACKAGE_NAME})
  set(usr ${CPACK_TEMPORARY_DIRECTORY}/${component}/usr)
  set(documents ${usr}/share/doc/${package})

  configure_file(${CPACK_RESOURCE_FILE_LICENSE} ${documents}/copyright COPYONLY NO_SOURCE_PERMISSIONS)
  file(WRITE ${documents}/changelog
       "${package} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
       "  * Release ${CPACK_PACKAGE_VERSION}, which CHANGELOG.md in the source describes.\n\n"
       " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
  file(GLOB pages ${usr}/share/man/man*/*)
  execute_process(COMMAND gzip -9n ${documents}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)

  # CPACK_STRIP_FILES would miss the extensions that go to a server's own folder.
  file(GLOB_RECURSE binaries ${usr}/bin/* ${usr}/uuidkit.so ${usr}/lib*.so.*)
  if(binaries)
    execute_process(COMMAND strip --strip-unneeded --remove-section=.comment ${binaries}
                    COMMAND_ERROR_IS_FATAL ANY)
  endif()
endforeach()

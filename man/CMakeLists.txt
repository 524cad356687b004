if(NOT UUIDKIT_LOWDOWN)
  return()
endif()

# The header states each contract, so the page is made from it and cannot drift.
set(header ${PROJECT_SOURCE_DIR}/include/uuidkit.h)
set(source ${CMAKE_CURRENT_BINARY_DIR}/uuidkit.3.md)
add_custom_command(OUTPUT ${source}
  COMMAND awk -v header=${header} -v example=${PROJECT_SOURCE_DIR}/examples/first.c
          -f reference.awk uuidkit.3.in > ${source}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  DEPENDS reference.awk uuidkit.3.in ${header} ${PROJECT_SOURCE_DIR}/examples/first.c VERBATIM)
uuidkit_manual(3 development ${source})

# `man uuidkit_v7` opens that page, and so does the name of every other function.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(CONFIGURE OUTPUT alias.3 CONTENT ".so man3/uuidkit.3\n")
file(STRINGS ${header} declarations REGEX "^UUIDKIT_(API|DATA)")
string(REGEX MATCHALL "uuidkit_[a-z0-9_]+\\(" functions "${declarations}")
foreach(function IN LISTS functions)
  string(REPLACE "(" .3 page ${function})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/alias.3 RENAME ${page}
          DESTINATION ${CMAKE_INSTALL_MANDIR}/man3 COMPONENT development)
endforeach()

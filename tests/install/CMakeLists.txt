if(UUIDKIT_SANITIZE OR NOT UUIDKIT_INSTALL OR NOT TARGET uuidkit_command)
  return()
endif()
foreach(name IN ITEMS compatibility packages prefix source)
  add_test(NAME install.${name} COMMAND env SOURCE=${PROJECT_SOURCE_DIR} BUILD=${PROJECT_BINARY_DIR}
    bats ${CMAKE_CURRENT_SOURCE_DIR}/${name}.bats)
  set_tests_properties(install.${name} PROPERTIES LABELS slow)
endforeach()

if(NOT TARGET uuidkit_command)
  return()
endif()
find_program(UUIDKIT_BATS bats REQUIRED)

# Each file is one test. Those named *_slow.bats run under `scripts/test --all` only.
file(GLOB suites CONFIGURE_DEPENDS *.bats)
foreach(suite IN LISTS suites)
  cmake_path(GET suite STEM name)
  add_test(NAME cli.${name} COMMAND ${UUIDKIT_BATS} --print-output-on-failure ${suite})
  set_tests_properties(cli.${name} PROPERTIES
    ENVIRONMENT "UUIDKIT=$<TARGET_FILE:uuidkit_command>;UUIDKIT_SANITIZE=${UUIDKIT_SANITIZE}")
  if(name MATCHES "_slow$")
    set_tests_properties(cli.${name} PROPERTIES LABELS slow)
  endif()
endforeach()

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

add_executable(test_id_set id_set.c ${PROJECT_SOURCE_DIR}/cli/ids/id_set.c)
target_include_directories(test_id_set PRIVATE ${PROJECT_SOURCE_DIR}/cli ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(test_id_set PRIVATE _GNU_SOURCE UUIDKIT_STATIC)
add_test(NAME cli.id_set COMMAND test_id_set)

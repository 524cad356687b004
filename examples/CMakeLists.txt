# Builds by itself against an installed uuidkit, and as part of uuidkit's own tests.
cmake_minimum_required(VERSION 3.21)
project(uuidkit_examples C)

if(PROJECT_IS_TOP_LEVEL)
  find_package(uuidkit 0.1 REQUIRED)
  enable_testing()
endif()

function(example name expected_output)
  add_executable(example_${name} ${name}.c)
  target_link_libraries(example_${name} PRIVATE uuidkit::static)
  add_test(NAME examples.${name} COMMAND example_${name})
  set_tests_properties(examples.${name} PROPERTIES PASS_REGULAR_EXPRESSION ${expected_output})
endfunction()

example(first "^[0-9a-f]+-....-7...-[89ab]...-[0-9a-f]+")
example(generator "^2[0-9a-f]+002a")
example(names "^2ed6657d-e927-568b-95e1-2665a8aea6a2")
example(read_time "^v7 made at 2022-02-22T19:22:22.000Z")
example(scan "^byte 12: 01FWHE4YDGFK1SHH6W1G60EECF")

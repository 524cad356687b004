# fuzz/run shows how to configure these, and runs them for longer.
# What a fuzzer defines itself, as csv.c does its input, is not drawn from the command's archive.
add_custom_target(fuzzers)
foreach(name IN ITEMS spellings scan times csv lookalikes input)
  add_executable(fuzz_${name} ${name}.c)
  target_include_directories(fuzz_${name} PRIVATE ../src)
  target_link_libraries(fuzz_${name} PRIVATE uuidkit_cli)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})

  # New inputs go to the first folder, so the seeds stay as they are.
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus/${name})
  add_test(NAME fuzz.${name} COMMAND fuzz_${name} -max_total_time=5 -timeout=10 -close_fd_mask=2
           corpus/${name} ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
endforeach()

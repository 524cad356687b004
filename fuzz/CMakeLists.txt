# fuzz/run shows how to configure these, and runs them for longer.
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_library(UUIDKIT_FUZZ_CSV_LIBRARY csv REQUIRED)

add_custom_target(fuzzers)
foreach(name IN ITEMS spellings scan times csv lookalikes)
  add_executable(fuzz_${name} ${name}.c)
  target_include_directories(fuzz_${name} PRIVATE ../src ../cli)
  target_compile_definitions(fuzz_${name} PRIVATE _GNU_SOURCE)
  target_link_libraries(fuzz_${name} PRIVATE uuidkit::static)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})

  # New inputs go to the first folder, so the seeds stay as they are.
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus/${name})
  add_test(NAME fuzz.${name} COMMAND fuzz_${name} -max_total_time=5 -timeout=10 -close_fd_mask=2
           corpus/${name} ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
endforeach()

target_sources(fuzz_lookalikes PRIVATE ../cli/commands/convert/lookalikes.c ../cli/ids/cell.c)

# Stamping runs on the command's own code; csv.c stands in for its input, output and set of ids.
file(GLOB stamping RELATIVE ${PROJECT_SOURCE_DIR}/cli CONFIGURE_DEPENDS ../cli/commands/stamp/*.c)
list(FILTER stamping EXCLUDE REGEX "/(stamp|destination|staging)\\.c$")
list(APPEND stamping ids/cell.c ids/quantity.c ids/times.c ids/zone.c options/arguments.c options/choices.c io/descriptor.c
  io/escape.c io/memory.c io/message.c io/output.c io/progress.c io/standard_error.c io/status.c)
list(TRANSFORM stamping PREPEND ../cli/)
target_sources(fuzz_csv PRIVATE ${stamping})
target_link_libraries(fuzz_csv PRIVATE PkgConfig::utf8proc ${UUIDKIT_FUZZ_CSV_LIBRARY} m)

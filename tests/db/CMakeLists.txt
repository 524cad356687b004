if(NOT UUIDKIT_DATABASES OR CMAKE_CROSSCOMPILING)
  return()
endif()
find_package(SQLite3 REQUIRED)
find_program(UUIDKIT_BATS bats REQUIRED)

add_executable(test_embedded embedded.c)
target_include_directories(test_embedded PRIVATE ..)
target_link_libraries(test_embedded PRIVATE uuidkit::sqlite SQLite::SQLite3 PkgConfig::cmocka)
target_compile_definitions(test_embedded PRIVATE MODULE="$<TARGET_FILE:uuidkit_sqlite>")
add_dependencies(test_embedded uuidkit_sqlite)
add_test(NAME db.embedded COMMAND test_embedded)

if(TARGET uuidkit_command)
  set(command UUIDKIT=$<TARGET_FILE:uuidkit_command>)
  add_test(NAME db.command COMMAND ${UUIDKIT_BATS} ${CMAKE_CURRENT_SOURCE_DIR}/command.bats)
  set_tests_properties(db.command PROPERTIES ENVIRONMENT ${command})
endif()

# The sqlite3 shell can load a sanitized module only after the sanitizer's own library.
if(UUIDKIT_SANITIZE MATCHES address)
  set(runtime libasan.so)
  if(CMAKE_C_COMPILER_ID STREQUAL Clang)
    set(runtime libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so)
  endif()
  ask(runtime ${CMAKE_C_COMPILER} -print-file-name=${runtime})
endif()
add_test(NAME db.sqlite COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run sqlite)
set_tests_properties(db.sqlite PROPERTIES
  ENVIRONMENT "module=$<TARGET_FILE:uuidkit_sqlite>;sanitizer_runtime=${runtime};EXCEPT=upgrade;${command}")
add_test(NAME db.sqlite.upgrade COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run sqlite)
set_tests_properties(db.sqlite.upgrade PROPERTIES LABELS slow ENVIRONMENT FILES=upgrade)

# Each PostgreSQL of the system's, and 18 from conda-forge.
file(GLOB versions RELATIVE /usr/lib/postgresql /usr/lib/postgresql/*)
list(FILTER versions INCLUDE REGEX "^(1[5-9]|[2-9][0-9])$")
list(APPEND versions 18)
list(REMOVE_DUPLICATES versions)
list(TRANSFORM versions PREPEND postgresql OUTPUT_VARIABLE servers)
foreach(server IN LISTS servers ITEMS mariadb mysql8 mysql9)
  add_test(NAME db.${server} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${server})
  set_tests_properties(db.${server} PROPERTIES LABELS slow SKIP_RETURN_CODE 77
    ENVIRONMENT "${command}")
endforeach()

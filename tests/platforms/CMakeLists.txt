# The shared library, so that each platform's is loaded too.
add_executable(fingerprint fingerprint.c)
target_include_directories(fingerprint PRIVATE ..)
target_link_libraries(fingerprint PRIVATE uuidkit::shared PkgConfig::cmocka)

if(CMAKE_CROSSCOMPILING OR UUIDKIT_SANITIZE)
  return()
endif()
add_test(NAME platforms.plain-build
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/plain-build $<TARGET_FILE:fingerprint>)
set_tests_properties(platforms.plain-build PROPERTIES LABELS slow)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND TARGET test_live)
  add_test(NAME platforms.older-x86
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/older-x86 $<TARGET_FILE:fingerprint> $<TARGET_FILE:test_live>)
  set_tests_properties(platforms.older-x86 PROPERTIES LABELS slow)
endif()
foreach(platform IN ITEMS aarch64 armhf clang musl s390x windows)
  add_test(NAME platforms.${platform} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${platform}
    ${CMAKE_CURRENT_BINARY_DIR}/${platform} $<TARGET_FILE:fingerprint>
    -DUUIDKIT_WERROR=${UUIDKIT_WERROR})
  set_tests_properties(platforms.${platform} PROPERTIES LABELS slow)
endforeach()

if(NOT TARGET uuidkit_libuuid)
  return()
endif()

function(compat_program name)
  add_executable(compat_${name} ${name}.c)
  target_include_directories(compat_${name} PRIVATE ..
    ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/compat/libuuid)
  target_compile_definitions(compat_${name} PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64 _TIME_BITS=64)
  target_link_libraries(compat_${name} PRIVATE PkgConfig::cmocka ${ARGN})
endfunction()

compat_program(behaviour uuidkit_libuuid)
add_test(NAME compat.behaviour COMMAND compat_behaviour)

if(CMAKE_CROSSCOMPILING)
  return()
endif()

compat_program(differential ${CMAKE_DL_LIBS})
set(drop_in $<TARGET_FILE:uuidkit_libuuid>)
set(compare ${CMAKE_CURRENT_SOURCE_DIR}/compare $<TARGET_FILE:compat_differential> ${drop_in})
add_test(NAME compat.system_libuuid COMMAND ${compare})
add_test(NAME compat.recent_libuuid COMMAND ${compare} 2.42.2)
set_tests_properties(compat.recent_libuuid PROPERTIES LABELS slow SKIP_RETURN_CODE 77)

# A sanitized library cannot be loaded into a program that is not.
if(NOT UUIDKIT_SANITIZE)
  set(programs env DROP_IN=${drop_in} bats ${CMAKE_CURRENT_SOURCE_DIR}/programs.bats)
  add_test(NAME compat.programs COMMAND ${programs} --filter-tags !slow)
  add_test(NAME compat.postgresql COMMAND ${programs} --filter-tags slow)
  set_tests_properties(compat.postgresql PROPERTIES LABELS slow)
endif()

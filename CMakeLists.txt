cmake_minimum_required(VERSION 3.21)

file(STRINGS include/uuidkit.h release_line REGEX "define UUIDKIT_RELEASE")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" release "${release_line}")
project(uuidkit VERSION ${release} LANGUAGES C
        DESCRIPTION "Fast, fork-safe UUIDs (RFC 9562) and SeqUUIDs")

if(MSVC OR NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  message(FATAL_ERROR "uuidkit needs GCC or Clang, for their vector types. On Windows, use MinGW.")
endif()

include(CMakeDependentOption)
option(UUIDKIT_COMMAND "Build the uuidkit command" ${PROJECT_IS_TOP_LEVEL})
option(UUIDKIT_DATABASES "Build each database extension whose headers are found" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(UUIDKIT_COMPAT "Build the drop-in libuuid" ${PROJECT_IS_TOP_LEVEL}
                       "CMAKE_SYSTEM_NAME STREQUAL Linux" OFF)
option(UUIDKIT_INSTALL "Install the library and its manual" ${PROJECT_IS_TOP_LEVEL})
option(UUIDKIT_TESTS "Build the tests" OFF)
option(UUIDKIT_BENCH "Build the benchmarks" OFF)
option(UUIDKIT_FUZZ "Build the libFuzzer targets (clang only)" OFF)
option(UUIDKIT_WERROR "Treat warnings as errors" OFF)
set(UUIDKIT_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
include(GNUInstallDirs)
include(cmake/manual.cmake)
include(cmake/symbols.cmake)

add_compile_options(
  "$<$<COMPILE_LANGUAGE:C>:-Wall;-Wextra;-Wshadow;-Wconversion;-Wstrict-prototypes;-Wmissing-prototypes;-Wvla;-Wformat=2>"
  $<$<BOOL:${UUIDKIT_WERROR}>:-Werror>)
if(UUIDKIT_SANITIZE)
  add_compile_options(-fsanitize=${UUIDKIT_SANITIZE} -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=${UUIDKIT_SANITIZE})
endif()
if(UUIDKIT_TESTS)
  enable_testing()
endif()

add_subdirectory(src)
foreach(part IN ITEMS COMMAND:cli DATABASES:db COMPAT:compat/libuuid TESTS:examples TESTS:tests
                      BENCH:bench FUZZ:fuzz)
  string(REPLACE ":" ";" part ${part})
  list(GET part 0 switch)
  list(GET part 1 folder)
  if(UUIDKIT_${switch} AND EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()

if(UUIDKIT_INSTALL)
  include(cmake/install.cmake)
  add_subdirectory(man)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/packages.cmake)
endif()

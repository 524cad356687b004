function(uuidkit_fetch_peer variable)
  execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/conda-env ${ARGN} OUTPUT_VARIABLE prefix
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(${variable} ${prefix} CACHE PATH "Where peers are installed")
endfunction()

uuidkit_fetch_peer(UUIDKIT_PEERS peers util-linux=2.42.2 libboost-headers=1.91)
uuidkit_fetch_peer(UUIDKIT_FOLLY folly folly)

enable_language(CXX)
find_package(benchmark REQUIRED)
find_package(OpenSSL REQUIRED)

# Only the wanted folders are linked in, so that nothing else in a prefix hides the system's.
foreach(folder IN ITEMS ${UUIDKIT_PEERS}/include/boost ${UUIDKIT_PEERS}/include/uuid
                        ${UUIDKIT_FOLLY}/include/folly ${UUIDKIT_PEERS}/lib/libuuid.so.1)
  cmake_path(GET folder FILENAME name)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/peers)
  file(CREATE_LINK ${folder} ${CMAKE_CURRENT_BINARY_DIR}/peers/${name} SYMBOLIC)
endforeach()

add_executable(uuidkit_bench harness.cpp generators.cpp meaning.cpp names.cpp text.cpp)
target_compile_features(uuidkit_bench PRIVATE cxx_std_20)
target_compile_options(uuidkit_bench PRIVATE -O3 -march=native -falign-functions=64 -falign-loops=64 -Wall -Wextra)
target_include_directories(uuidkit_bench SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/peers)
target_link_libraries(uuidkit_bench PRIVATE uuidkit::shared benchmark::benchmark OpenSSL::Crypto ${CMAKE_DL_LIBS}
                      ${CMAKE_CURRENT_BINARY_DIR}/peers/libuuid.so.1)

# Some rows compare with 0.1.0, which is built from git's history if that is here.
set(first_release ${CMAKE_CURRENT_BINARY_DIR}/0.1.0)
target_compile_definitions(uuidkit_bench PRIVATE FIRST_RELEASE="${first_release}/build/libuuidkit.so")
execute_process(COMMAND git archive --prefix=0.1.0/ --output=${first_release}.tar d7a9cf0
                WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} RESULT_VARIABLE failed ERROR_QUIET)
if(NOT failed)
  file(ARCHIVE_EXTRACT INPUT ${first_release}.tar DESTINATION ${CMAKE_CURRENT_BINARY_DIR})
  include(ExternalProject)
  ExternalProject_Add(uuidkit_first_release SOURCE_DIR ${first_release} BINARY_DIR ${first_release}/build
    CMAKE_ARGS -DUUIDKIT_COMMAND=OFF -DUUIDKIT_DATABASES=OFF -DUUIDKIT_INSTALL=OFF
    BUILD_COMMAND ${CMAKE_COMMAND} --build . --target uuidkit_shared INSTALL_COMMAND "")
  add_dependencies(uuidkit_bench uuidkit_first_release)
endif()

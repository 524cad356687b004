# A user's project, which takes uuidkit in the way that -DTHROUGH names.
cmake_minimum_required(VERSION 3.21)
project(consumer ${LANGUAGE})

if(THROUGH STREQUAL find_package)
  find_package(uuidkit 0.1 REQUIRED)
elseif(THROUGH STREQUAL add_subdirectory)
  add_subdirectory(${FROM} uuidkit)
elseif(THROUGH STREQUAL FetchContent)
  include(FetchContent)
  FetchContent_Declare(uuidkit GIT_REPOSITORY ${FROM} GIT_TAG main)
  FetchContent_MakeAvailable(uuidkit)
endif()

add_executable(consumer consumer.c)
set_source_files_properties(consumer.c PROPERTIES LANGUAGE ${LANGUAGE})
target_link_libraries(consumer PRIVATE uuidkit::${LINK})
install(TARGETS consumer)

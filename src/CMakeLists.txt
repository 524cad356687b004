file(GLOB sources CONFIGURE_DEPENDS core/*.c generator/*.c system/*.c)
include(kernel/tiers.cmake)

add_library(uuidkit_static STATIC ${sources})
add_library(uuidkit_shared SHARED ${sources})
add_library(uuidkit::static ALIAS uuidkit_static)
add_library(uuidkit::shared ALIAS uuidkit_shared)
target_compile_definitions(uuidkit_static PUBLIC UUIDKIT_STATIC)
target_compile_definitions(uuidkit_shared PRIVATE UUIDKIT_BUILDING)
set_target_properties(uuidkit_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)

foreach(library IN ITEMS uuidkit_static uuidkit_shared)
  target_sources(${library} PRIVATE ${kernel_sources})
  target_include_directories(${library} PRIVATE . PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_compile_definitions(${library} PRIVATE _GNU_SOURCE)
  target_compile_options(${library} PRIVATE -fno-plt -fno-semantic-interposition)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME uuidkit
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()

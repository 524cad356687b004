file(GLOB sources CONFIGURE_DEPENDS core/*.c generator/*.c system/*.c)
include(kernel/tiers.cmake)

if(WIN32)
  set(system_libraries -lbcrypt)
else()
  set(system_libraries -lm -pthread)
endif()

foreach(type IN ITEMS STATIC SHARED)
  string(TOLOWER ${type} name)
  set(library uuidkit_${name})
  add_library(${library} ${type} ${sources} ${kernel_sources})
  add_library(uuidkit::${name} ALIAS ${library})
  target_include_directories(${library} PRIVATE . PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_compile_definitions(${library} PRIVATE _GNU_SOURCE)
  target_link_libraries(${library} PRIVATE ${system_libraries})
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    target_compile_options(${library} PRIVATE -fno-plt -fno-semantic-interposition)
  endif()
  set_target_properties(${library} PROPERTIES OUTPUT_NAME uuidkit EXPORT_NAME ${name}
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  # A project that embeds uuidkit builds only the library that it links.
  if(NOT PROJECT_IS_TOP_LEVEL AND NOT UUIDKIT_INSTALL)
    set_target_properties(${library} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endforeach()

target_compile_definitions(uuidkit_static PUBLIC UUIDKIT_STATIC)
target_compile_definitions(uuidkit_shared PRIVATE UUIDKIT_BUILDING)
set_target_properties(uuidkit_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0
  EXPORT_COMPILE_COMMANDS OFF) # or clang-tidy would read each file twice
uuidkit_export_only(uuidkit_shared uuidkit.map)

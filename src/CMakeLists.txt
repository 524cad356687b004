# The sources need no options: `cc -O2 -Iinclude -Isrc src/*/*.c` builds the same library.
file(GLOB sources CONFIGURE_DEPENDS core/*.c generator/*.c system/*.c)
file(GLOB tier_sources CONFIGURE_DEPENDS kernel/*.c)

# The tiers take most of the build time and define nothing public, so both libraries share them.
list(FILTER tier_sources EXCLUDE REGEX "/select\\.c$")
list(APPEND sources kernel/select.c)
add_library(uuidkit_tiers OBJECT ${tier_sources})

include_directories(.)
target_include_directories(uuidkit_tiers PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(uuidkit_tiers PRIVATE UUIDKIT_STATIC)

if(WIN32)
  set(system_libraries -lbcrypt)
endif()

foreach(type IN ITEMS STATIC SHARED)
  string(TOLOWER ${type} name)
  add_library(uuidkit_${name} ${type} ${sources} $<TARGET_OBJECTS:uuidkit_tiers>)
  add_library(uuidkit::${name} ALIAS uuidkit_${name})
  target_include_directories(uuidkit_${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(uuidkit_${name} PRIVATE ${system_libraries})
  set_target_properties(uuidkit_${name} PROPERTIES OUTPUT_NAME uuidkit EXPORT_NAME ${name}
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()

target_compile_definitions(uuidkit_static PUBLIC UUIDKIT_STATIC)
target_compile_definitions(uuidkit_shared PRIVATE UUIDKIT_BUILDING)
set_target_properties(uuidkit_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0
  EXPORT_COMPILE_COMMANDS OFF) # or clang-tidy would read each file twice
uuidkit_export_only(uuidkit_shared uuidkit.map)

set(targets uuidkit_tiers uuidkit_static uuidkit_shared)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  set_property(TARGET ${targets} APPEND PROPERTY COMPILE_OPTIONS -fno-plt -fno-semantic-interposition)
elseif(MINGW)
  target_link_options(uuidkit_shared PRIVATE -static-libgcc) # so that the DLL needs no other
endif()
# A project that embeds uuidkit builds only the library that it links.
if(NOT PROJECT_IS_TOP_LEVEL AND NOT UUIDKIT_INSTALL)
  set_target_properties(${targets} PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

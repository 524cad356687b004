file(GLOB sources CONFIGURE_DEPENDS core/*.c generator/*.c system/*.c)
include(kernel/tiers.cmake)

# The tiers take most of the build time and define nothing public, so both libraries share them.
list(REMOVE_ITEM kernel_sources kernel/select.c)
list(APPEND sources kernel/select.c)
add_library(uuidkit_tiers OBJECT ${kernel_sources})

include_directories(.)
add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64 _TIME_BITS=64)
target_include_directories(uuidkit_tiers PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(uuidkit_tiers PRIVATE UUIDKIT_STATIC)

if(WIN32)
  set(system_libraries -lbcrypt)
  add_compile_definitions(_WIN32_WINNT=0x0602) # Windows 8, for the precise clock
  if(CMAKE_C_COMPILER_ID STREQUAL GNU AND UUIDKIT_TARGET_X86_64)
    # GCC spills AVX registers with aligned moves to a stack that it does not align (its bug 54412).
    target_compile_options(uuidkit_tiers PRIVATE -Wa,-muse-unaligned-vector-move)
  endif()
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

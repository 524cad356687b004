find_package(SQLite3 3.31 QUIET) # for SQLITE_INNOCUOUS
if(NOT SQLite3_FOUND)
  return()
endif()

add_extension(sqlite extension.c)
target_include_directories(uuidkit_sqlite SYSTEM PRIVATE ${SQLite3_INCLUDE_DIRS})
target_link_libraries(uuidkit_sqlite PRIVATE uuidkit_sql)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF) # a load that runs out of memory leaves functions behind
  target_link_options(uuidkit_sqlite PRIVATE -Wl,-z,nodelete)
endif()

# For compiling in. The program brings its own SQLite.
add_library(uuidkit_sqlite_static STATIC extension.c ../common/arguments.c ../common/functions.c)
add_library(uuidkit::sqlite ALIAS uuidkit_sqlite_static)
target_compile_definitions(uuidkit_sqlite_static PRIVATE SQLITE_CORE)
target_include_directories(uuidkit_sqlite_static PRIVATE ../common INTERFACE .)
target_include_directories(uuidkit_sqlite_static SYSTEM PRIVATE ${SQLite3_INCLUDE_DIRS})
target_link_libraries(uuidkit_sqlite_static PUBLIC uuidkit::static)
set_target_properties(uuidkit_sqlite_static PROPERTIES OUTPUT_NAME uuidkit_sqlite)

install(TARGETS uuidkit_sqlite DESTINATION ${CMAKE_INSTALL_LIBDIR}/sqlite3 COMPONENT sqlite)
install(TARGETS uuidkit_sqlite_static DESTINATION ${CMAKE_INSTALL_LIBDIR} COMPONENT sqlite)
install(FILES uuidkit_sqlite.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} COMPONENT sqlite)

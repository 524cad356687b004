set(UUIDKIT_PG_CONFIG "" CACHE STRING
    "The pg_config of each PostgreSQL to build for (default: all of Debian's, else PATH's)")
set(programs ${UUIDKIT_PG_CONFIG})
if(NOT programs)
  file(GLOB programs /usr/lib/postgresql/*/bin/pg_config)
endif()
if(NOT programs)
  set(programs pg_config)
endif()

# A new database runs the first script and then each upgrade, so every one is the same as an old
# database. The latest takes in uuidkit_migration, which both editions share.
set(upgrade ${CMAKE_CURRENT_BINARY_DIR}/uuidkit--0.1.0--0.2.0.sql)
set(parts ${CMAKE_CURRENT_SOURCE_DIR}/uuidkit--0.1.0--0.2.0.sql.in
          ${PROJECT_SOURCE_DIR}/db/migration/postgresql.sql)
execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${parts} OUTPUT_FILE ${upgrade}
                COMMAND_ERROR_IS_FATAL ANY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${parts})
file(GLOB scripts CONFIGURE_DEPENDS uuidkit.control uuidkit--*.sql)
list(APPEND scripts ${upgrade})

foreach(pg_config IN LISTS programs)
  ask(headers ${pg_config} --includedir-server)
  ask(version ${pg_config} --version)
  string(REGEX MATCH "[0-9]+" major "${version}")
  if(NOT EXISTS "${headers}/postgres.h" OR major LESS 15)
    if(UUIDKIT_PG_CONFIG)
      message(FATAL_ERROR "${pg_config} names no server headers of PostgreSQL 15 or later")
    endif()
    continue()
  endif()

  set(target uuidkit_postgresql${major})
  add_extension(postgresql${major} functions.c ordering.c planner.c)
  target_include_directories(${target} SYSTEM PRIVATE ${headers})
  target_compile_definitions(${target} PRIVATE _GNU_SOURCE
    "PGDLLEXPORT=__attribute__((visibility(\"default\")))")
  # The server's macros count on the first three.
  target_compile_options(${target} PRIVATE -fno-strict-aliasing -fwrapv -Wno-sign-conversion
    -idirafter${CMAKE_CURRENT_SOURCE_DIR}/compat)
  target_link_libraries(${target} PRIVATE uuidkit_sql)

  ask(libraries ${pg_config} --pkglibdir)
  ask(shared ${pg_config} --sharedir)
  install_in_server(postgresql${major} postgresql MODULE ${libraries} $<TARGET_FILE:${target}>)
  install_in_server(postgresql${major} postgresql FILE ${shared}/extension ${scripts})
endforeach()

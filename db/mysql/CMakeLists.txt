# MariaDB's client library has headers of the same names, with shorter structs than the server's.
find_path(UUIDKIT_MARIADB_HEADERS mysql_com_server.h PATH_SUFFIXES mariadb/server mysql/server
          DOC "The folder of MariaDB's server headers")
set(UUIDKIT_MARIADB_PLUGINS /usr/lib/mysql/plugin CACHE PATH "MariaDB's plugin_dir")
find_program(UUIDKIT_MYSQL_CONFIG mysql_config DOC "The mysql_config of the MySQL to build for")

# A server finds the SQL function uuidkit_v4 by the symbol uuidkit_v4, which the library defines
# too. So the extension links copies of the archives in which those symbols have other names.
file(STRINGS install.sql statements REGEX "^CREATE FUNCTION")
string(REGEX MATCHALL "uuidkit_[a-z0-9_]+" renames "${statements}")
list(TRANSFORM renames REPLACE ".+" "--redefine-sym=\\0=uk_library_\\0")
foreach(library IN ITEMS uuidkit_sql uuidkit_static)
  set(copy ${CMAKE_CURRENT_BINARY_DIR}/${library}_renamed.a)
  # Link-time optimisation would bring the old names back.
  add_custom_command(OUTPUT ${copy} DEPENDS ${library} install.sql VERBATIM
    COMMAND ${CMAKE_OBJCOPY} ${renames} --remove-section=.gnu.lto_* $<TARGET_FILE:${library}> ${copy})
  list(APPEND archives ${copy})
endforeach()
add_custom_target(uuidkit_renamed DEPENDS ${archives})

function(add_loadable_functions server headers plugins)
  file(STRINGS ${headers}/mysql_version.h version REGEX "define MYSQL_SERVER_VERSION")
  string(REGEX MATCH "[0-9]+\\.[0-9]+" series "${version}")
  add_extension(${server} character_sets.c functions.c server.c statement.c)
  target_compile_definitions(uuidkit_${server} PRIVATE _GNU_SOURCE)
  add_dependencies(uuidkit_${server} uuidkit_renamed)
  target_include_directories(uuidkit_${server} SYSTEM PRIVATE ${headers})
  # The copies supply every symbol; the originals come last, for their headers and dependencies.
  target_link_libraries(uuidkit_${server} PRIVATE ${archives} uuidkit_sql ${CMAKE_DL_LIBS})
  install_in_server(${server}${series} mysql MODULE ${plugins} $<TARGET_FILE:uuidkit_${server}>)
  install_for(${server}${series} mysql FILES install.sql uninstall.sql
              DESTINATION ${CMAKE_INSTALL_DATADIR}/uuidkit/mysql)
endfunction()

if(UUIDKIT_MARIADB_HEADERS)
  add_loadable_functions(mariadb ${UUIDKIT_MARIADB_HEADERS} ${UUIDKIT_MARIADB_PLUGINS})
endif()

# MariaDB has a mysql_config too, but not this header.
ask(headers ${UUIDKIT_MYSQL_CONFIG} --variable=pkgincludedir)
if(EXISTS "${headers}/mysql/udf_registration_types.h")
  ask(plugins ${UUIDKIT_MYSQL_CONFIG} --plugindir)
  add_loadable_functions(mysql ${headers} ${plugins})
endif()

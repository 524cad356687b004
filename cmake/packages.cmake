# Debian packages, one for each install component, and the source archive.

set(CPACK_GENERATOR DEB)
# Debian's tools need an address, and this domain is reserved for having none.
set(CPACK_PACKAGE_CONTACT "The uuidkit authors <nobody@uuidkit.invalid>"
    CACHE STRING "Maintainer of the packages")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian-policy.cmake)

get_cmake_property(components COMPONENTS)
set(CPACK_COMPONENTS_ALL)

macro(debian_package component name section depends description)
  if(${component} IN_LIST components)
    list(APPEND CPACK_COMPONENTS_ALL ${component})
    string(TOUPPER ${component} key)
    set(CPACK_DEBIAN_${key}_PACKAGE_NAME ${name})
    set(CPACK_DEBIAN_${key}_PACKAGE_SECTION ${section})
    set(CPACK_DEBIAN_${key}_PACKAGE_DEPENDS "${depends}")
    set(CPACK_DEBIAN_${key}_DESCRIPTION "${description}")
  endif()
endmacro()

debian_package(library libuuidkit0 libs "" "The shared library.")
debian_package(development libuuidkit-dev libdevel "libuuidkit0 (= ${PROJECT_VERSION})"
               "The header, the static library and the manual of the C interface.")
debian_package(command uuidkit utils tzdata "The uuidkit command.")
debian_package(compat uuidkit-libuuid libs ""
               "A drop-in libuuid.so.1, outside the default library path.")
debian_package(plain uuidkit-sql database "" "The plain-SQL edition, and uuidkit_migration.")
set(CPACK_DEBIAN_PLAIN_PACKAGE_ARCHITECTURE all)

# An extension's package takes the place of the one that held its files in 0.1.0.
macro(extension_package component name depends server former)
  debian_package(${component} ${name} database "${depends}" "The extension for ${server}.")
  string(TOUPPER ${component} key)
  set(CPACK_DEBIAN_${key}_PACKAGE_REPLACES ${former})
  set(CPACK_DEBIAN_${key}_PACKAGE_CONFLICTS ${former})
endmacro()

extension_package(sqlite libsqlite3-mod-uuidkit "libsqlite3-0 (>= 3.31)" SQLite uuidkit-sqlite)
foreach(component IN LISTS components)
  if(component MATCHES "^postgresql([0-9]+)$")
    set(server postgresql-${CMAKE_MATCH_1})
    extension_package(${component} ${server}-uuidkit ${server} "PostgreSQL ${CMAKE_MATCH_1}"
                      uuidkit-postgresql)
  elseif(component MATCHES "^(mariadb|mysql)([0-9]+)\\.([0-9]+)$")
    set(series ${CMAKE_MATCH_2}.${CMAKE_MATCH_3})
    math(EXPR next "${CMAKE_MATCH_3} + 1")
    set(next ${CMAKE_MATCH_2}.${next})
    if(CMAKE_MATCH_1 STREQUAL "mariadb")
      extension_package(${component} mariadb-plugin-uuidkit
        "mariadb-server (>= 1:${series}), mariadb-server (<< 1:${next})" "MariaDB ${series}"
        uuidkit-mysql)
    else()
      extension_package(${component} mysql-${series}-plugin-uuidkit
        "mysql-server (>= ${series}), mysql-server (<< ${next})" "MySQL ${series}" uuidkit-mysql)
    endif()
    set(CPACK_DEBIAN_${key}_PACKAGE_PROVIDES uuidkit-mysql) # they share files, so one at a time
  endif()
endforeach()

# Only for this one: the drop-in must not be announced as a provider of libuuid.
set(CPACK_DEBIAN_LIBRARY_PACKAGE_CONTROL_EXTRA
    ${PROJECT_BINARY_DIR}/debian/shlibs ${PROJECT_BINARY_DIR}/debian/triggers)
file(CONFIGURE OUTPUT debian/shlibs CONTENT "libuuidkit 0 libuuidkit0 (>= ${PROJECT_VERSION})\n")
file(CONFIGURE OUTPUT debian/triggers CONTENT "activate-noawait ldconfig\n")

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME uuidkit-${PROJECT_VERSION})
string(REGEX REPLACE "[^A-Za-z0-9/]" "." source_pattern ${PROJECT_SOURCE_DIR})
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(build(-[^/]*)?|[.]git)(/|$)"
    "^${source_pattern}/bindings/javascript/dist(/|$)"
    "^${source_pattern}/(.*/)?(node_modules|__pycache__|[^/]*[.]egg-info)(/|$)")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_VERBATIM_VARIABLES ON)

include(CPack)

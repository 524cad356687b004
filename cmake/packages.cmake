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
debian_package(sqlite uuidkit-sqlite database "" "The SQLite extension.")
debian_package(postgresql uuidkit-postgresql database "" "The PostgreSQL extension.")
debian_package(mysql uuidkit-mysql database "" "The MySQL and MariaDB functions.")

# Only for this one: the drop-in must not be announced as a provider of libuuid.
set(CPACK_DEBIAN_LIBRARY_PACKAGE_CONTROL_EXTRA
    ${PROJECT_BINARY_DIR}/debian/shlibs ${PROJECT_BINARY_DIR}/debian/triggers)
file(CONFIGURE OUTPUT debian/shlibs CONTENT "libuuidkit 0 libuuidkit0 (>= ${PROJECT_VERSION})\n")
file(CONFIGURE OUTPUT debian/triggers CONTENT "activate-noawait ldconfig\n")

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME uuidkit-${PROJECT_VERSION})
string(REGEX REPLACE "[^A-Za-z0-9/]" "." source_pattern ${PROJECT_SOURCE_DIR})
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(build(-[^/]*)?|[.]git)(/|$)")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_VERBATIM_VARIABLES ON)

include(CPack)

add_library(uuidkit_sql STATIC common/arguments.c common/functions.c)
target_include_directories(uuidkit_sql PUBLIC common)
target_link_libraries(uuidkit_sql PUBLIC uuidkit::static)

# Every server loads a file named uuidkit.so; each is built in a folder named for its server.
function(add_extension server)
  add_library(uuidkit_${server} MODULE ${ARGN})
  target_compile_options(uuidkit_${server} PRIVATE -fno-plt)
  set_target_properties(uuidkit_${server} PROPERTIES PREFIX "" OUTPUT_NAME uuidkit
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/db/${server})
  message(STATUS "Database extension: ${server}")
endfunction()

# Each server's files are a component, such as postgresql15, and part of their family's too.
function(install_for server family)
  install(${ARGN} COMPONENT ${server})
  install(${ARGN} COMPONENT ${family} EXCLUDE_FROM_ALL)
endfunction()

# A server looks in its own folders only, whatever the prefix. An installation under a private
# prefix must not write there, unless it asks for the component by name.
function(install_in_server server family type folder)
  list(JOIN ARGN "\" \"" files)
  set(code "
    if(CMAKE_INSTALL_COMPONENT OR CMAKE_INSTALL_PREFIX MATCHES \"^/usr(/local)?/?$\")
      file(INSTALL \"${files}\" TYPE ${type} DESTINATION \"${folder}\")
    else()
      message(STATUS \"Outside the prefix, so left to --component ${server}: ${folder}\")
    endif()")
  install_for(${server} ${family} CODE "${code}")
endfunction()

# Stores what a program such as pg_config prints.
function(ask variable)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE
                  ERROR_QUIET)
  set(${variable} "${answer}" PARENT_SCOPE)
endfunction()

add_subdirectory(plain)
add_subdirectory(sqlite)
# These two are found by running the host's programs.
if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(postgres)
  add_subdirectory(mysql)
endif()

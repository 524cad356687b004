# Limits a shared library to the symbols of a version script, where the platform has those.
function(uuidkit_export_only library script)
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    cmake_path(ABSOLUTE_PATH script)
    target_link_options(${library} PRIVATE -Wl,--version-script=${script})
    set_property(TARGET ${library} APPEND PROPERTY LINK_DEPENDS ${script})
  endif()
endfunction()

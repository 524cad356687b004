include(CMakePackageConfigHelpers)

install(TARGETS uuidkit_static uuidkit_shared EXPORT uuidkit
        RUNTIME COMPONENT library
        LIBRARY COMPONENT library NAMELINK_COMPONENT development
        ARCHIVE COMPONENT development)
install(FILES include/uuidkit.h TYPE INCLUDE COMPONENT development)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/uuidkit)
# A project that asks for 0.1 can have any later release with the same soname.
write_basic_package_version_file(uuidkit-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT uuidkit NAMESPACE uuidkit:: FILE uuidkit-config.cmake
        DESTINATION ${package_folder} COMPONENT development)
install(FILES ${PROJECT_BINARY_DIR}/uuidkit-config-version.cmake
        DESTINATION ${package_folder} COMPONENT development)

# Relative to the .pc file, so that it holds after `cmake --install --prefix` too.
file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
get_directory_property(pc_libraries DIRECTORY src DEFINITION system_libraries)
configure_file(cmake/uuidkit.pc.in uuidkit.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/uuidkit.pc
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT development)

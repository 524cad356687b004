add_library(uuidkit_libuuid SHARED libuuid.c)
set_target_properties(uuidkit_libuuid PROPERTIES OUTPUT_NAME uuid SOVERSION 1)
target_compile_definitions(uuidkit_libuuid PRIVATE _FILE_OFFSET_BITS=64 _TIME_BITS=64)
target_link_libraries(uuidkit_libuuid PRIVATE uuidkit::static)
uuidkit_export_only(uuidkit_libuuid libuuid.map)

# In a folder that the loader does not search, so that only programs that ask for it get it.
install(TARGETS uuidkit_libuuid
        LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/uuidkit/libuuid COMPONENT compat NAMELINK_SKIP)

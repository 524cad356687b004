install(FILES mysql.sql postgresql.sql DESTINATION ${CMAKE_INSTALL_DATADIR}/uuidkit/plain
        COMPONENT plain)
install(PROGRAMS mysql-dump-filter DESTINATION ${CMAKE_INSTALL_DATADIR}/uuidkit/plain
        COMPONENT plain)
install(DIRECTORY ../migration DESTINATION ${CMAKE_INSTALL_DATADIR}/uuidkit COMPONENT plain)

# What `make install` and `make package` put where.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tictactoe)

install(TARGETS game)
install(FILES ${PROJECT_BINARY_DIR}/pbrain-tictactoe TYPE BIN)
install(TARGETS tictactoe shared EXPORT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/tictactoe TYPE INCLUDE)
install(FILES tictactoe.6 tictactoe-check.6 tictactoe-classic.6 pbrain-tictactoe.6
  DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
  RENAME tictactoe)
install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
  RENAME tictactoe-check)
if(TARGET tictactoe-server)
  install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
    RENAME tictactoe-server)
endif()
install(FILES ${PROJECT_BINARY_DIR}/tictactoe.html DESTINATION ${CMAKE_INSTALL_DATADIR}/tictactoe
  OPTIONAL)
install(DIRECTORY ${PROJECT_BINARY_DIR}/site DESTINATION ${CMAKE_INSTALL_DATADIR}/tictactoe OPTIONAL)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
  ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC)

install(EXPORT library NAMESPACE tictactoe:: FILE tictactoe-config.cmake DESTINATION ${cmake_folder})
write_basic_package_version_file(tictactoe-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tictactoe-config-version.cmake DESTINATION ${cmake_folder})

# The prefix is only known at install time, so tictactoe.pc finds things from where it lies.
file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})
configure_file(tictactoe.pc.in tictactoe.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tictactoe.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
# It names a folder that holds the archive alone. A linker that saw both libraries would take the
# shared one, and the program would not start unless the loader searched the prefix.
file(CREATE_LINK ../libtictactoe.a ${CMAKE_CURRENT_BINARY_DIR}/libtictactoe.a SYMBOLIC)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/libtictactoe.a DESTINATION ${CMAKE_INSTALL_LIBDIR}/tictactoe)

set(CPACK_GENERATOR DEB)
# Debian wants an address. The project has none, so whoever builds the package may give their own.
if(DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
  set(CPACK_PACKAGE_CONTACT "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
else()
  set(CPACK_PACKAGE_CONTACT "The tictactoe authors <no-address@tictactoe.invalid>")
endif()
set(CPACK_PACKAGE_DESCRIPTION "A full-screen and a plain terminal game, a web page, a server for two
players, a classroom game, commands for scripts, a proof checker, and a C
library. The commands read JSON with jansson and CSV with libcsv.")
# Naming the component gives the package a manifest of its own, apart from that of `make install`.
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};tictactoe;Unspecified;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian.cmake)
# The games section means /usr/games, which is not on the PATH of root or of most scripts.
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)

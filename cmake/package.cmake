# What `cmake --install` gives to find_package(kibun).
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/kibun")
write_basic_package_version_file(kibun-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT kibun-targets NAMESPACE kibun:: DESTINATION "${package_folder}")
install(FILES cmake/kibun-config.cmake "${PROJECT_BINARY_DIR}/kibun-config-version.cmake" DESTINATION "${package_folder}")
install(DIRECTORY include/kibun TYPE INCLUDE)
install(DIRECTORY dict DESTINATION "${CMAKE_INSTALL_DATADIR}/kibun")
install(FILES LICENSE TYPE DOC)

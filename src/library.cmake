# sinew::motion, and the package that `find_package(sinew)` finds.
include(CMakePackageConfigHelpers)

add_folder(motion USES glm::glm Threads::Threads)
set_target_properties(sinew_motion PROPERTIES EXPORT_NAME motion POSITION_INDEPENDENT_CODE ON)
target_compile_features(sinew_motion PUBLIC cxx_std_20)
target_compile_options(sinew_motion PRIVATE ${solver_options} -fno-semantic-interposition INTERFACE -ffp-contract=off)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/sinew")
install(TARGETS sinew_motion EXPORT sinewTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/sinew")
install(DIRECTORY motion DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/sinew" FILES_MATCHING PATTERN "*.h")
install(EXPORT sinewTargets NAMESPACE sinew:: DESTINATION "${package_folder}")
file(CONFIGURE OUTPUT sinewConfig.cmake @ONLY CONTENT [[
include(CMakeFindDependencyMacro)
find_dependency(glm)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/sinewTargets.cmake")
]])
write_basic_package_version_file(sinewConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/sinewConfig.cmake" "${CMAKE_CURRENT_BINARY_DIR}/sinewConfigVersion.cmake"
        DESTINATION "${package_folder}")

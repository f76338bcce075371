# sinew::motion, and the package that `find_package(sinew)` finds.
include(CMakePackageConfigHelpers)

add_folder(motion USES glm::glm Threads::Threads)
set_target_properties(sinew_motion PROPERTIES EXPORT_NAME motion POSITION_INDEPENDENT_CODE ON)
target_compile_features(sinew_motion PUBLIC cxx_std_20)
target_compile_options(sinew_motion PRIVATE ${solver_options} -fno-semantic-interposition INTERFACE -ffp-contract=off)

# Called only where the processor has AVX2. Left to itself, GCC copies the wide structs in narrow pieces, and then stalls.
set(lane_options -O3)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-mmove-max=256 has_wide_moves)
  list(APPEND lane_options -mavx2 "$<$<BOOL:${has_wide_moves}>:-mmove-max=256;-mstore-max=256>")
endif()
set_source_files_properties(motion/lanes.cpp PROPERTIES COMPILE_OPTIONS "${lane_options}")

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

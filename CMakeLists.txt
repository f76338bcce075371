cmake_minimum_required(VERSION 3.22)
project(sinew VERSION 0.1.0 LANGUAGES C CXX)

option(SINEW_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2") # Asserts stay on.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# On every target, because the linker may pick any target's copy of an inline GLM function, and a fused multiply-add
# in one of them would break bit-exact replay.
add_compile_options(-ffp-contract=off)

# For the solvers and their peers in the benchmark. Neither changes a result; they let short loops unroll, and square
# roots go four at a time.
set(solver_options $<$<CONFIG:Release>:-O3> -fno-math-errno)

add_subdirectory(third_party)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(SINEW_WARNINGS_AS_ERRORS)
  add_compile_options(-Werror)
endif()

# The program finds its data in share/sinew beside itself.
set(data_folder "${PROJECT_BINARY_DIR}/share/sinew")
file(MAKE_DIRECTORY "${data_folder}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets" "${data_folder}/assets" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/shaders" "${data_folder}/shaders" SYMBOLIC)
file(CREATE_LINK "${SINEW_FONT}" "${data_folder}/font.otf" SYMBOLIC)

add_subdirectory(src)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()

# How a folder becomes a target.

# The headers of others that most of Sinew reads are parsed once for each level of optimisation. Every source still
# includes what it uses, because `./dev lint` compiles without them. JSON is left out: it would cost each folder that
# does not use it as much as it saves the others.
function(add_precompiled_headers name)
  file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
  add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp")
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_compile_options(${name} PRIVATE ${ARGN})
  target_link_libraries(${name} PRIVATE glm::glm third_party::fmt)
  target_precompile_headers(${name} PRIVATE <algorithm> <array> <atomic> <bit> <bitset> <charconv> <chrono> <cmath> <deque>
    <filesystem> <fstream> <functional> <future> <map> <memory> <numeric> <optional> <set> <span> <string> <thread>
    <unordered_map> <variant> <vector> <fmt/format.h> <glm/gtc/quaternion.hpp> <glm/mat4x4.hpp>)
endfunction()

function(use_precompiled_headers target name)
  target_link_libraries(${target} PRIVATE glm::glm third_party::fmt)
  target_precompile_headers(${target} REUSE_FROM ${name})
endfunction()

# The target of formats/gltf is sinew::gltf, unless AS names it. WHOLE takes in the subfolders. LIBRARY marks what a game
# links, which may need nothing but GLM.
function(add_folder path)
  cmake_parse_arguments(folder "WHOLE;LIBRARY" "AS" "USES;PRIVATELY" ${ARGN})
  cmake_path(GET path FILENAME name)
  if(folder_AS)
    set(name ${folder_AS})
  endif()
  if(folder_WHOLE)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${path}/*.cpp)
  else()
    file(GLOB sources CONFIGURE_DEPENDS ${path}/*.cpp)
  endif()
  list(FILTER sources EXCLUDE REGEX "/(main|offscreen_[a-z]+)\\.cpp$")
  add_library(sinew_${name} STATIC ${sources})
  add_library(sinew::${name} ALIAS sinew_${name})
  # As one file: it builds in a third of the time, and small functions are inlined into one another.
  set_target_properties(sinew_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(sinew_${name} PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
  target_link_libraries(sinew_${name} PUBLIC ${folder_USES} PRIVATE ${folder_PRIVATELY})
  if(NOT folder_LIBRARY)
    use_precompiled_headers(sinew_${name} precompiled_hot)
  endif()
endfunction()

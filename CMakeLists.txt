# The core's layers, its hosts and the C tests. CMakePresets.json lists the configurations, and
# scripts/cmake.ts installs the toolchain that each one needs.
cmake_minimum_required(VERSION 4.4)
project(shaderpond C)

if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "GCC 16 or later is required; found ${CMAKE_C_COMPILER_VERSION}.")
endif()

set(POND_CJSON_DIR "" CACHE PATH "The directory that contains cJSON.c")
option(POND_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer")
option(POND_FUZZ "Instrument for libFuzzer, and define the fuzz targets")
option(POND_QUICK "Link the WebAssembly without the optimiser, keeping function names")

set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
endif()

# Fused multiply-add would make pixels differ between machines.
add_compile_options(-ffp-contract=off -fno-math-errno)
if(EMSCRIPTEN)
  add_compile_options(-O2 -msimd128 -sSHARED_MEMORY -sSUPPORT_LONGJMP=0)
elseif(POND_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(-O1 -g1 -fno-omit-frame-pointer ${sanitizers})
  add_link_options(${sanitizers})
  add_compile_definitions(POND_SANITIZED)
else()
  add_compile_options(-O2 -g1)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    add_compile_options(-msse4.1) # the baseline of WebAssembly SIMD too
  endif()
endif()
if(POND_FUZZ)
  # Tracing comparisons would take half the time, mostly in UBSan's own. The dictionary and the
  # mutator supply the tokens and numbers that it would find.
  add_compile_options(-O2 -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
endif()

include(cmake/dependencies.cmake)
add_compile_options(-Wall -Wextra -Wshadow -Wmissing-prototypes -Wvla
                    -Wno-missing-field-initializers -Werror)

add_subdirectory(core)
if(NOT EMSCRIPTEN)
  enable_testing()
  add_subdirectory(tests/core)
endif()
if(POND_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

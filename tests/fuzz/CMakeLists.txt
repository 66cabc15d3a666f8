# A libFuzzer program for each parser. tests/fuzz/main.ts builds and runs them.
foreach(name shaderlab preprocessor hlsl preset)
  add_executable(${name}_fuzzer EXCLUDE_FROM_ALL ${name}.c input.c mutate.c)
  target_link_libraries(${name}_fuzzer pond_api)
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
endforeach()

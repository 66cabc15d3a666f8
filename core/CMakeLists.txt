# One static library for each layer, from the lowest to the highest.

# Defines the target pond_NAME from the C files under the directory NAME. The other arguments name
# the layers that it may use; tests/engine/structure.test.ts holds its includes to them.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
  add_library(pond_${name} STATIC ${sources})
  list(TRANSFORM ARGN PREPEND pond_)
  target_link_libraries(pond_${name} PUBLIC ${ARGN})
endfunction()

add_layer(base)
add_layer(library base)
add_layer(ir base)
add_layer(hlsl ir library)
add_layer(shaderlab hlsl)
add_layer(asset ir)
add_layer(scene asset shaderlab)
add_layer(starter scene)
add_layer(frame scene)
add_layer(soft frame)
add_layer(gl frame)
add_layer(debug soft)
add_layer(api debug gl starter)

target_include_directories(pond_base PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} include)
target_link_libraries(pond_base PUBLIC dependencies)
include(${PROJECT_SOURCE_DIR}/cmake/embed_library.cmake)

if(EMSCRIPTEN)
  set_source_files_properties(asset/stb_image.c PROPERTIES COMPILE_OPTIONS -msse2)
  add_subdirectory(hosts/wasm)
else()
  target_link_libraries(pond_base PUBLIC m)
  target_link_libraries(pond_gl PUBLIC GLESv2)
  foreach(host native headless viewer)
    add_subdirectory(hosts/${host} EXCLUDE_FROM_ALL)
  endforeach()
endif()

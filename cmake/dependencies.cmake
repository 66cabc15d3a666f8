# The target `dependencies`: cJSON, cglm and stb, from Debian's packages or else from upstream.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})

if(POND_CJSON_DIR)
  set(cjson_SOURCE_DIR ${POND_CJSON_DIR})
  set(cglm_headers /usr/include/cglm)
  set(stb_SOURCE_DIR /usr/include/stb)
else()
  include(FetchContent)
  function(fetch name repository tag)
    FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository} GIT_TAG ${tag}
                         SOURCE_SUBDIR no-cmake-project)
    FetchContent_MakeAvailable(${name})
    set(${name}_SOURCE_DIR ${${name}_SOURCE_DIR} PARENT_SCOPE)
  endfunction()
  fetch(cjson DaveGamble/cJSON v1.7.18)
  fetch(cglm recp/cglm v0.8.8)
  fetch(stb nothings/stb 8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55)
  set(cglm_headers ${cglm_SOURCE_DIR}/include/cglm)
endif()

# Emscripten must see these directories without the rest of /usr/include.
file(CREATE_LINK ${cjson_SOURCE_DIR} ${headers}/cjson SYMBOLIC)
file(CREATE_LINK ${cglm_headers} ${headers}/cglm SYMBOLIC)
file(CREATE_LINK ${stb_SOURCE_DIR} ${headers}/stb SYMBOLIC)

add_library(dependencies STATIC ${cjson_SOURCE_DIR}/cJSON.c)
target_compile_options(dependencies PRIVATE -w)
target_include_directories(dependencies SYSTEM PUBLIC ${headers})

# core.wasm and core.js, its loader. web/engine/core.ts supplies the module and its memory.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(core ${sources})
target_link_libraries(core pond_api)
target_link_options(core PRIVATE
  --no-entry -msimd128 -sSUPPORT_LONGJMP=0 -sASSERTIONS=0 -sFILESYSTEM=0
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0
  -sINCOMING_MODULE_JS_API=instantiateWasm,wasmMemory,locateFile,printErr
  -sSHARED_MEMORY -sIMPORTED_MEMORY -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=16MB -sMAXIMUM_MEMORY=2GB
  # With the stack first, an overflow traps instead of overwriting data.
  -sSTACK_SIZE=4MB -Wl,--stack-first
  # TextDecoder rejects shared memory, and the loader's test for it throws on an unisolated page.
  -sTEXTDECODER=0
  -sALLOW_TABLE_GROWTH -sEXPORTED_RUNTIME_METHODS=GL
  -sEXPORTED_FUNCTIONS=_malloc,_free,__emscripten_stack_restore -sABORTING_MALLOC
  -lGL -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0)

set(imports ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
set_target_properties(core PROPERTIES LINK_DEPENDS ${imports})
target_link_options(core PRIVATE --js-library=${imports})

if(POND_QUICK)
  target_link_options(core PRIVATE -O1 --profiling-funcs)
else()
  # -lexports.js keeps the names of imports and exports, which web/engine uses directly.
  target_link_options(core PRIVATE -O2 -lexports.js)
endif()

# shadergraph.js: the translator as a module of its own, so that only those who open a graph load it.
add_executable(shadergraph shadergraph_host.c)
target_link_libraries(shadergraph pond_shadergraph)
target_link_options(shadergraph PRIVATE
  -O1 --no-entry -msimd128 -sSUPPORT_LONGJMP=0 -sASSERTIONS=0 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sSINGLE_FILE
  -sINCOMING_MODULE_JS_API=printErr -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=4MB
  -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString)

# Generates the table that core/library/library.h declares, with an #embed for each file. For
# WebAssembly, the includes of Unity's packages and the rarer built-in ones go in library.txt, which
# is fetched on demand.
set(root ${PROJECT_SOURCE_DIR}/core/library)
string(JOIN "|" archive_pattern
       "^(core|universal|shadergraph|postprocessing)/"
       "^common/Pond(Universal|LitPass|Particle|StandardPasses)"
       "^builtin/(Terrain|Tessellation|UnityCustomRenderTexture|UnitySprites|UnityUI)"
       "^builtin/UnityStandard(Core|Input|Meta|Particle)")
set(separator ${CMAKE_CURRENT_BINARY_DIR}/library_separator.txt)
file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${root} ${root}/*)
list(FILTER paths EXCLUDE REGEX "\\.(c|h|md)$")
list(LENGTH paths file_count)

set(arrays "")
set(rows "")
set(archive_parts "")
foreach(path IN LISTS paths)
  if(EMSCRIPTEN AND path MATCHES "${archive_pattern}")
    list(APPEND archive_parts ${root}/${path} ${separator})
    string(APPEND rows "    {\"${path}\", nullptr, 0},\n")
    continue()
  endif()
  string(MAKE_C_IDENTIFIER "text_${path}" name)
  string(APPEND arrays
         "static const unsigned char ${name}[] = {\n#embed \"${root}/${path}\" suffix(,)\n0};\n")
  string(APPEND rows "    {\"${path}\", (const char *)${name}, sizeof ${name} - 1},\n")
endforeach()

file(CONFIGURE OUTPUT library_files.c CONTENT [[
#include "library/library.h"

@arrays@
LibraryFile library_files[] = {
@rows@};

const int library_file_count = @file_count@;
]] @ONLY)
target_sources(pond_library PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/library_files.c)
# Debian's ccache does not track #embed, and would return a stale object.
set_target_properties(pond_library PROPERTIES C_COMPILER_LAUNCHER "")

if(EMSCRIPTEN)
  string(ASCII 12 form_feed)
  file(CONFIGURE OUTPUT ${separator} CONTENT "${form_feed}")
  set(archive ${PROJECT_BINARY_DIR}/library.txt)
  add_custom_command(OUTPUT ${archive} DEPENDS ${archive_parts}
                     COMMAND ${CMAKE_COMMAND} -E cat ${archive_parts} > ${archive})
  target_sources(pond_library PRIVATE ${archive})
endif()

// Facts about a loaded shader that editors show. Each result lives in `arena` and may borrow from
// the shader.
#ifndef SHADERLAB_EDITOR_H
#define SHADERLAB_EDITOR_H

#include "shaderlab/shader.h"

typedef ARRAY(const char *) NameArray;
typedef ARRAY(const KeywordSet *) KeywordSetList;

// The project files that any branch includes, directly or not, by their names in the file store.
NameArray shader_list_includes(Arena *arena, const Shader *shader);

// The keywords that the property's values enable, in the order of those values.
NameArray property_list_keywords(Arena *arena, const ShaderProperty *property);

// The distinct keyword sets that neither the pipeline nor a property selects from, which a material
// therefore sets directly.
KeywordSetList shader_list_material_keyword_sets(Arena *arena, const Shader *shader);

#endif

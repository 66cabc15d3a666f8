// Checks a shader, or a preset and its shaders, without replacing the loaded scene.
#include "shaderlab/check.h"

#include <float.h>

#include "api/state.h"
#include "shaderlab/graph_source.h"

static const VariantCoverage COVERAGES[] = {[POND_VARIANTS_DEFAULT] = COVERAGE_DEFAULT,
                                            [POND_VARIANTS_COVER] = COVERAGE_PAIRS,
                                            [POND_VARIANTS_ALL] = COVERAGE_ALL};

static void check_preset(Pond *pond, const char *file, ShaderCheck *check) {
    Scene *scene = pond_load_scene(pond, file, &(PondOverrides){});
    if (!scene) {
        return;
    }
    SceneView view = pond_scene_view(pond, &(PondFrame){});
    const Snapshot *snapshot = scene_evaluate(scene, &view, &pond->arena);
    Map checked_files = {};
    for (int i = 0; i < snapshot->material_count; i++) {
        const Shader *shader = snapshot->materials[i].shader;
        if (!shader_is_builtin(shader) && !map_get(&checked_files, text_from(shader->file))) {
            map_put(&pond->arena, &checked_files, text_from(shader->file), check);
            shader_check_variants(shader, check, &pond->diagnostics);
        }
    }
    scene_destroy(scene);
}

static bool has_errors(const Pond *pond) {
    for (int i = 0; i < pond_diagnostic_count(pond); i++) {
        if (pond_diagnostic(pond, i).is_error) {
            return true;
        }
    }
    return false;
}

bool pond_check_variants(Pond *pond, const char *file, PondVariants variants,
                         PondVariantCounts *counts) {
    task_begin(pond);
    pond->is_checking = true;
    ShaderCheck check = {.coverage = COVERAGES[variants]};
    if (is_shader_file_name(file)) {
        const Shader *shader = pond_find_shader(pond, file);
        if (shader) {
            shader_check_variants(shader, &check, &pond->diagnostics);
        }
    } else {
        check_preset(pond, file, &check);
    }
    task_end_loading(pond);
    *counts =
        (PondVariantCounts){MIN(check.checked_count, DBL_MAX), MIN(check.total_count, DBL_MAX)};
    return !has_errors(pond);
}

bool pond_check(Pond *pond, const char *file) {
    return pond_check_variants(pond, file, POND_VARIANTS_DEFAULT, &(PondVariantCounts){});
}

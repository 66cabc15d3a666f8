// Each post step renders into a new texture and then rebinds its target's name, so a step may
// sample the image that it replaces.
#include "frame/post.h"

#include "frame/blit.h"
#include "frame/draw.h"
#include "frame/forward.h"

// The name of the camera's image among the named targets. It is not a valid uniform name.
static const char CAMERA_IMAGE[] = "camera image";

// One shader pass of a step.
typedef struct {
    const Material *material;
    const ShaderPass *pass;
    BlitGeometry geometry;
    const ShaderGlobals *globals;
    const SampledTexture *replaced; // what the step's target name referred to before, or null
} StepPass;

static bool overwrites_every_pixel(const PassContext *context, const StepPass *step) {
    if (step->pass->grab_texture) {
        return false;
    }
    const IrProgram *program =
        draw_select_variant(context, step->globals, step->material, step->pass);
    RenderState state = material_get_render_state(step->material, step->pass);
    return program && !ir_uses_op(&program->stages[IR_STAGE_FRAGMENT].function, IR_DISCARD) &&
           state.color_mask == COLOR_MASK_ALL && blend_is_off(state.blend_color) &&
           blend_is_off(state.blend_alpha);
}

// The first shader pass blends with, or partly keeps, the target's previous contents.
static void record_previous_contents(PassContext *context) {
    const StepPass *step = context->data;
    if (step->replaced && !overwrites_every_pixel(context, step)) {
        blit_draw_builtin(context, &(BuiltinBlit){"Hidden/Show", SHOW_PASS_COPY, *step->replaced});
    }
}

static void record_shader_pass(PassContext *context) {
    const StepPass *step = context->data;
    blit_draw(context, step->globals, step->material, step->pass, step->geometry);
}

static void add_step_pass(PassContext context, SampledTexture *target, LoadAction load) {
    builder_add_render_pass(context.view->world->builder, "post step",
                            &(PassAttachments){.colors = {{&target->handle, load}}}, context);
}

// Returns `targets` with the step's result added.
static const ShaderGlobals *add_step(View *view, const ShaderGlobals *targets, const PostStep *step,
                                     const char *source_name) {
    const Material *material = &view->world->snapshot->materials[step->material];
    const char *target_name = step->to ? step->to : CAMERA_IMAGE;
    StepPass step_pass = {
        .material = material,
        .geometry = step->geometry,
        .globals =
            step->omits_source
                ? view->globals
                : blit_create_globals(view->globals, *globals_find_texture(targets, source_name)),
        .replaced = map_get(&targets->textures, text_from(target_name)),
    };
    SampledTexture target = view_create_target(view, FORMAT_FLOAT, step->scale);
    target.overrides_material = true;
    PassContext context = {.view = view, .inputs = targets};
    bool is_initialised = false;
    for (int i = 0; i < material->shader->passes.count; i++) {
        if (step->pass >= 0 && step->pass != i) {
            continue;
        }
        step_pass.pass = &material->shader->passes.items[i];
        context.data = arena_copy(targets->arena, &step_pass, 1, sizeof step_pass);
        if (!is_initialised) {
            context.record = record_previous_contents;
            add_step_pass(context, &target, LOAD_ACTION_CLEAR);
            is_initialised = true;
        }
        if (!step_pass.pass->grab_texture) {
            context.record = record_shader_pass;
            add_step_pass(context, &target, LOAD_ACTION_LOAD);
        } else if (grab_is_needed(context.inputs, step_pass.pass)) {
            const char *name = step_pass.pass->grab_texture;
            context.inputs = grab_add_pass(view, context.inputs, name, target);
            view->last_grab = globals_find_texture(context.inputs, name);
        }
    }
    if (!is_initialised) {
        add_step_pass(context, &target, LOAD_ACTION_CLEAR);
    }
    ShaderGlobals *result = globals_copy_textures(targets, targets->parent);
    globals_set_texture(result, target_name, target);
    return result;
}

TextureHandle post_add_passes(View *view) {
    const Snapshot *snapshot = view->world->snapshot;
    ShaderGlobals *initial =
        globals_copy_textures(view->grab_textures, view->grab_textures->parent);
    globals_set_texture(initial, CAMERA_IMAGE, view->color);
    const ShaderGlobals *targets = initial;
    for (int i = 0; i < snapshot->post_count; i++) {
        const PostStep *step = &snapshot->post[i];
        for (int iteration = 0; iteration < step->repeat; iteration++) {
            // Each repetition reads the result of the previous one.
            const char *source_name = iteration ? step->to : step->from;
            targets = add_step(view, targets, step, source_name ? source_name : CAMERA_IMAGE);
        }
    }
    const SampledTexture *image = globals_find_texture(targets, CAMERA_IMAGE);
    if (image->texture->width == view->size.width && image->texture->height == view->size.height) {
        return image->handle;
    }
    TextureHandle upscaled = view_create_target(view, FORMAT_FLOAT, 1).handle;
    blit_add_pass((PassContext){.view = view},
                  &(BuiltinBlit){"Hidden/Show", SHOW_PASS_COPY, *image}, &upscaled);
    return upscaled;
}

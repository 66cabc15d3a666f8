// Selects, for each draw, early or late depth and stencil tests, and the routines to run.
#include "soft/draw.h"

#include <stdlib.h>

typedef struct {
    bool discards;
    bool exports_depth;
} ProgramTraits;

static void destroy_traits(void *context, void *traits) {
    (void)context;
    free(traits);
}

DrawCaches draw_caches_create(ThreadPool *pool) {
    return (DrawCaches){routine_cache_create(pool), {.destroy = destroy_traits}};
}

static ProgramTraits get_program_traits(Cache *cache, const IrProgram *program) {
    ProgramTraits *traits = cache_find(cache, program->id);
    if (!traits) {
        traits = memory_alloc(1, sizeof *traits);
        traits->discards = ir_uses_op(&program->stages[IR_STAGE_FRAGMENT].function, IR_DISCARD);
        traits->exports_depth = ir_uses_immediate(&program->stages[IR_STAGE_FRAGMENT].function,
                                                  IR_OUTPUT, IR_FRAGMENT_OUT_DEPTH);
        cache_add(cache, program->id, traits);
    }
    return *traits;
}

static bool factor_reads_alpha(BlendFactor factor) {
    return factor == BLEND_DST_ALPHA || factor == BLEND_ONE_MINUS_DST_ALPHA ||
           factor == BLEND_SRC_ALPHA_SATURATE;
}

bool state_reads_target_alpha(const RenderState *state) {
    return factor_reads_alpha(state->blend_color.source) ||
           factor_reads_alpha(state->blend_color.destination);
}

static bool blend_reads_target(BlendKey blend) {
    return blend.destination != BLEND_ZERO || blend.op >= BLEND_OP_MIN ||
           blend.source == BLEND_DST_COLOR || blend.source == BLEND_ONE_MINUS_DST_COLOR ||
           factor_reads_alpha(blend.source);
}

static BlendKey make_blend_key(BlendEquation blend, bool is_written) {
    return is_written ? (BlendKey){blend.source, blend.destination, blend.op} : (BlendKey){};
}

static SamplerKey make_sampler_key(const TextureBinding *binding, const Image *image) {
    const int32_t *size = image->levels[0].size;
    const SamplerState *sampler = &binding->sampler;
    return (SamplerKey){
        .shape = image->shape,
        .format = image->format,
        .filter = sampler->filter,
        .wraps = {sampler->wraps[0], sampler->wraps[1], sampler->wraps[2]},
        .anisotropy = (uint8_t)sampler->anisotropy,
        .has_mipmaps = image->last_level > 0,
        .is_square = size[0] == size[1] && image->shape != TEXTURE_3D && image->last_level > 0,
        .is_constant = image->is_constant,
    };
}

RoutineKey draw_make_key(const Draw *draw, RoutineKind kind) {
    const DrawCommand *command = draw->command;
    RoutineKey key = {.kind = kind};
    for (int i = 0; i < IR_ATTRIBUTE_COUNT && routine_processes_vertices(kind); i++) {
        VertexStream stream = mesh_get_stream(command->mesh, i);
        key.attributes[i] = (AttributeKey){(uint8_t)stream.stride, (uint8_t)stream.component_count};
    }
    for (int slot = 0; slot < command->program->textures.count; slot++) {
        key.samplers[slot] =
            make_sampler_key(&command->textures[slot], draw->arguments.images[slot]);
    }
    return key;
}

// The early depth test runs in the rasterizer, before shading. A shader that exports depth, or that
// discards while the draw writes depth or stencil, needs late tests instead. It keeps a read-only
// early depth test if the draw's own writes can only reject more fragments.
static void select_early_and_late_tests(Draw *draw, ProgramTraits traits,
                                        const PassTargets *targets) {
    const RenderState *state = &draw->command->state;
    DepthStencilTests tests = {.depth_test = COMPARE_ALWAYS};
    draw->early_tests = tests;
    draw->late_tests = tests;
    if (!targets->has_depth) {
        return;
    }
    tests = (DepthStencilTests){state->depth_test, state->depth_write,
                                render_state_uses_stencil(state) ? state : nullptr};
    draw->exports_depth = traits.exports_depth;
    draw->uses_late_tests |=
        traits.exports_depth ||
        (traits.discards && (tests.writes_depth || render_state_writes_stencil(state)));
    if (!draw->uses_late_tests) {
        draw->early_tests = tests;
        return;
    }
    draw->late_tests = tests;
    if (!traits.exports_depth && !render_state_writes_stencil_on_failure(state) &&
        tests.depth_test != COMPARE_NOT_EQUAL) {
        draw->early_tests.depth_test = tests.depth_test;
    }
}

static void select_fragment_routines(Draw *draw, Cache *routines, RoutineKey key,
                                     bool needs_color) {
    const RenderState *state = &draw->command->state;
    RoutineKey blend_key = key;
    blend_key.kind = draw->uses_late_tests ? ROUTINE_BLEND_ONLY : ROUTINE_SHADE_AND_BLEND;
    blend_key.blend_color = make_blend_key(state->blend_color, key.color_mask & ~COLOR_MASK_A);
    blend_key.blend_alpha = make_blend_key(state->blend_alpha, key.color_mask & COLOR_MASK_A);
    draw->reads_color =
        blend_reads_target(blend_key.blend_color) || blend_reads_target(blend_key.blend_alpha);
    if (draw->uses_late_tests) {
        key.kind = ROUTINE_SHADE_ONLY;
        key.color_mask = needs_color ? COLOR_MASK_ALL : 0;
        draw->fragment_routine = routine_get_or_create(routines, draw->command->program, &key);
        draw->blend_routine =
            blend_key.color_mask ? routine_get_or_create(routines, nullptr, &blend_key) : nullptr;
    } else if (key.color_mask) {
        draw->fragment_routine =
            routine_get_or_create(routines, draw->command->program, &blend_key);
    }
}

static DepthStencilPath classify_tests(const DepthStencilTests *tests, bool shades) {
    if (tests->stencil) {
        return TESTS_GENERAL;
    }
    if (tests->depth_test != COMPARE_GREATER_EQUAL) {
        return tests->depth_test == COMPARE_ALWAYS && !tests->writes_depth ? TESTS_NONE
                                                                           : TESTS_GENERAL;
    }
    if (!tests->writes_depth) {
        return TESTS_DEPTH_READ;
    }
    return shades ? TESTS_DEPTH_READ_WRITE : TESTS_DEPTH_ONLY;
}

static int count_rasterized_corners(const DrawCommand *command) {
    const IrProgram *program = command->program;
    if (ir_has_stage(program, IR_STAGE_GEOMETRY)) {
        return program->geometry.output_corner_count;
    }
    return ir_has_stage(program, IR_STAGE_HULL) ? program->tessellation.corner_count
                                                : topology_count_corners(command->topology);
}

static int get_culled_winding(const Draw *draw) {
    CullMode cull = draw->command->state.cull;
    if (cull == CULL_OFF || count_rasterized_corners(draw->command) < 3) {
        return 0;
    }
    return draw_is_front(draw, 1) == (cull == CULL_FRONT) ? 1 : -1;
}

// Only the vertices that the index range spans are shaded, so that submeshes cost no more together
// than their mesh does whole.
static void find_vertex_range(Draw *draw) {
    const DrawCommand *command = draw->command;
    uint32_t first = 0;
    uint32_t last = (uint32_t)command->mesh->vertex_count - 1;
    if (command->index_count < 3 * command->mesh->triangle_count) {
        const uint32_t *indices = command->mesh->indices + command->first_index;
        first = last = indices[0];
        for (int i = 1; i < command->index_count; i++) {
            first = MIN(first, indices[i]);
            last = MAX(last, indices[i]);
        }
    }
    draw->arguments.first_vertex = first;
    draw->arguments.last_vertex = last;
    draw->vertex_count = (int)(last - first + 1);
}

// A scissor consists of whole tiles, so binning alone applies it.
static PixelBounds get_pixel_bounds(ScissorRect scissor, const PassTargets *targets) {
    static_assert(SCISSOR_ALIGNMENT % TILE_WIDTH == 0 && SCISSOR_ALIGNMENT % TILE_HEIGHT == 0);
    PixelBounds bounds = {.last = {targets->width - 1, targets->height - 1}};
    if (scissor.width) {
        bounds.first = (Ints){scissor.column, scissor.row};
        bounds.last =
            ints_min(bounds.last, bounds.first + (Ints){scissor.width, scissor.height} - 1);
    }
    return bounds;
}

bool draw_prepare(Draw *draw, DrawCaches *caches, const PassTargets *targets, int channels) {
    const DrawCommand *command = draw->command;
    const IrProgram *program = command->program;
    ProgramTraits traits = get_program_traits(&caches->program_traits, program);
    select_early_and_late_tests(draw, traits, targets);
    int color_mask = command->state.color_mask & channels;
    bool writes_depth_stencil =
        targets->has_depth &&
        (command->state.depth_write || render_state_writes_stencil(&command->state));
    if (command->index_count == 0 ||
        !(color_mask || writes_depth_stencil || targets->records_history)) {
        return false;
    }

    bool shades = color_mask || draw->uses_late_tests || targets->records_history;
    RoutineKey key = draw_make_key(draw, shades ? ROUTINE_VERTICES : ROUTINE_POSITIONS);
    draw->vertex_routine = routine_get_or_create(&caches->routines, program, &key);
    draw->omits_varyings = !shades;
    draw->vertex_vectors = count_output_vectors(program, IR_STAGE_VERTEX, !shades);
    draw->generates_primitives = draw_command_generates_primitives(command);
    memset(key.attributes, 0, sizeof key.attributes);
    key.color_mask = (uint8_t)color_mask;
    select_fragment_routines(draw, &caches->routines, key, color_mask || targets->records_history);
    draw->early_tests.kind = classify_tests(&draw->early_tests, shades);
    draw->is_opaque =
        color_mask == channels && !draw->reads_color && !draw->uses_late_tests && !traits.discards;

    draw->arguments.uniforms = command->uniforms;
    for (int i = 0; i < IR_ATTRIBUTE_COUNT; i++) {
        draw->arguments.attributes[i] = mesh_get_stream(command->mesh, i).values;
    }
    find_vertex_range(draw);
    draw->pixel_bounds = get_pixel_bounds(command->scissor, targets);
    draw->viewport = viewport_create(targets->width, targets->height, command->state.depth_clip);
    draw->has_depth_bias = command->state.offset_factor != 0 || command->state.offset_units != 0;
    draw->culled_winding = get_culled_winding(draw);
    return true;
}

// Shadow rendering: draws casters into the tiles of a depth atlas, one tile per slice. A slice is
// a cascade of a directional light, the frustum of a spot light, or one cube face of a point light.
#ifndef FRAME_SHADOW_ATLAS_H
#define FRAME_SHADOW_ATLAS_H

#include "frame/view.h"

// The margin that a slice's projection leaves around its useful area, since the filter reads
// neighbouring texels.
constexpr int SHADOW_BORDER_TEXELS = 4;

typedef struct {
    const Light *light;
    RenderItemList casters; // a slice without casters gets no tile
    mat4s view;
    mat4s projection;  // with the conventions of camera_get_projection()
    float texel_size;  // in world units; for a perspective slice, at a distance of 1
    float depth_range; // of an orthographic slice, in world units

    // Set by shadow_atlas_add_pass()
    ScissorRect tile;
    mat4s world_to_shadow; // to the atlas's uv and depth, times w; outside it if there is no tile
} ShadowSlice;

// Returns the ShadowCaster pass that draws `item` into shadow maps, or null if it casts no shadows.
const ShaderPass *shadow_find_caster_pass(const RenderItem *item);

// Returns the bounds of `item` with a margin for vertex shaders that displace it.
Bounds shadow_get_padded_bounds(const RenderItem *item);

// Returns the number of `slices` that have casters.
int shadow_count_tiles(const ShadowSlice *slices, int count);

// Lays the slices out and declares the pass that renders them. It borrows `slices` until the graph
// is compiled. At least one must have casters; if several do, the tile size must be a multiple of
// SCISSOR_ALIGNMENT.
[[nodiscard]] SampledTexture shadow_atlas_add_pass(View *view, ShadowSlice *slices, int count,
                                                   int tile_width, int tile_height);

// Returns the matrix of a slice without a tile, for which every point is lit.
mat4s shadow_get_empty_matrix();

#endif

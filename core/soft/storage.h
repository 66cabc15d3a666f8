// The images behind a compiled graph's textures.
//
// A transient target holds an image from a pool between its first write and its last pass. A copy
// of it shares that image until either is written. Uploaded textures and persistent targets are
// cached by id. A retained pass result is one more reference to pooled images.
#ifndef SOFT_STORAGE_H
#define SOFT_STORAGE_H

#include "base/cache.h"
#include "base/map.h"
#include "frame/backend.h"
#include "soft/image.h"

// Each image is null unless the pass stores that attachment.
typedef struct {
    uint64_t id;
    struct PooledImage *images[2]; // colour and depth
} PassResult;

typedef struct {
    PassResult items[MAX_RETAINED_PASSES];
    int count;
} PassResults;

typedef struct {
    Cache textures;
    struct PooledImage *pool;
    PassResults results;

    // Valid for one frame.
    Arena arena;
    const CompiledGraph *graph;
    Map transients;     // by id
    int released_count; // a prefix of graph->targets
    ARRAY(struct StoredTexture *) written_textures;
    bool has_stencil;
} Storage;

// `storage` must be zeroed.
void storage_init(Storage *storage);
void storage_free(Storage *storage);
// Implements Backend.has_persistent_target.
bool storage_has_persistent_target(Storage *storage, uint64_t id);
// Implements Backend.has_pass_result.
bool storage_has_pass_result(const Storage *storage, uint64_t id);

// Borrows `graph` until storage_end_frame(). Depth images get a stencil layer if `has_stencil`.
void storage_begin_frame(Storage *storage, const CompiledGraph *graph, bool has_stencil);
// The persistent targets that the frame wrote are complete only if it `succeeded`.
void storage_end_frame(Storage *storage, bool succeeded);
// Returns to the pool the images of the transient targets, other than the output, whose last pass
// is at most `pass_index`.
void storage_release_after(Storage *storage, int pass_index);
// These perform REUSE_RETAIN, after `pass` has executed, and REUSE_RESTORE.
void storage_retain_result(Storage *storage, const CompiledPass *pass);
void storage_restore_result(Storage *storage, const CompiledPass *pass);

// The storage owns the images that the following functions return.

// Returns the image of `texture` with valid borders, and with a max-depth map if `compares`.
const Image *storage_get_sampled_image(Storage *storage, const Texture *texture, bool compares);
// Returns the current contents of the target `texture`, or null if it has none.
const Image *storage_get_contents(Storage *storage, const Texture *texture);
// Returns an image that only the target `texture` refers to. It may differ from the current one.
Image *storage_get_writable_image(Storage *storage, const Texture *texture);
// Releases the image of `texture` if it is a transient target.
void storage_discard(Storage *storage, const Texture *texture);
void storage_copy(Storage *storage, const CopyPass *copy);

#endif

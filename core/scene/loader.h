// The private state of one load, and the readers of a preset's sections. A reader takes null for an
// absent section, reports errors through `loader->reader`, and stores its result in
// `loader->scene`.
#ifndef SCENE_LOADER_H
#define SCENE_LOADER_H

#include "asset/builtin_names.h"
#include "scene/preset.h"
#include "scene/reader.h"

// A parsed SceneSetting.
typedef struct {
    const char *name;
    const Json *json;
    bool is_used;
} Setting;

typedef struct {
    Reader reader;
    const SceneContext *context;
    const SceneOverrides *overrides;
    const char *file;
    Scene *scene;
    bool has_materials; // false after an error in `materials`; material names are then not checked
    bool has_read_mesh; // so the mesh override has been applied
    Map materials;      // from a name to its MaterialSpec
    Map files; // from a name as written to a pointer to its File pointer, which may be null
    ARRAY(Setting) settings;
    ARRAY(vec3s) probes;
} Loader;

// read_files.c

// Puts the members of `files` into the file store, and removes those of the previous load.
void read_inlined_files(Loader *loader, const Json *files);

// Reports that no file has the name in the JSON string `name`.
typedef void (*MissingFileReporter)(Loader *loader, const Json *name);

// Returns the file that the JSON string `name` refers to, which the store owns; null after an
// error.
const File *read_file(Loader *loader, const Json *name, MissingFileReporter report_missing);
// The default MissingFileReporter.
void report_missing_file(Loader *loader, const Json *name);

// read_textures.c

// What is known about a texture before its JSON is read. Zeroed describes an unlisted uniform.
typedef struct {
    const TextureValue *current; // the value that the JSON modifies; may be null
    bool has_shape;
    TextureShape shape;
    TextureWrap default_wrap;  // applies if `current` is null
    bool is_data;              // never decoded from sRGB
    bool has_normal_attribute; // `normalMap` defaults to true
    bool is_read_as_packed;    // the shader reads only green and alpha of a normal map
} TextureUsage;

// Returns whether `json` has the form of a texture, as opposed to numbers or a colour.
bool json_is_texture(const Json *json);
// Returns the texture that `json` describes. The asset cache owns its image.
TextureValue read_texture(Loader *loader, const Json *json, const TextureUsage *usage);

// read_values.c

// Adds the default of each of the shader's properties to `values`.
void add_default_values(Loader *loader, const Shader *shader, ValueSpecs *values);
// Gives a flat normal in the packed layout to each normal map that the compiled `material` reads
// so.
void pack_default_normal_maps(Loader *loader, MaterialSpec *material);
// Reads the property `name` into `values`, which are the material's own or an object's overrides.
void read_property(Loader *loader, const MaterialSpec *material, const char *name, const Json *json,
                   ValueSpecs *values);
// Returns whether the material's shader has a property or uniform `name`.
bool material_declares(Loader *loader, const MaterialSpec *material, const char *name);
// Warns if the material does not declare the key of `member`.
void check_property_name(Loader *loader, const MaterialSpec *material, const Json *member);

// read_materials.c

void read_materials(Loader *loader, const Json *json);
// Returns the index of the material that the JSON string names, or -1 after an error.
int read_material_name(Loader *loader, const Json *json);

// read_objects.c

void read_objects(Loader *loader, const Json *json);
// Returns the object index in `json`, or -1 if it is absent or invalid.
int read_object_index(Loader *loader, const Json *json);

// read_environment.c

void read_quality(Loader *loader, const Json *json);
void read_camera(Loader *loader, const Json *json);
void read_lights(Loader *loader, const Json *json);
void read_ambient(Loader *loader, const Json *json);
// Call after read_camera() and read_ambient().
void read_environment(Loader *loader, const Json *json);
void read_fog(Loader *loader, const Json *json);

// read_effects.c

void read_post(Loader *loader, const Json *json);
void read_ripples(Loader *loader, const Json *json);

#endif

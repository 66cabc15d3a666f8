// A mesh is a list of positions, polygons that index it, and layer elements: arrays of normals,
// colours, UVs or materials, each with its own rule for which element a polygon corner takes.
#include "fbx/mesh.h"

#include <float.h>
#include <math.h>

// Out of range and NaN give 0, as ill-formed normals and UVs are common and harmless.
static float narrow_to_float(double number) {
    return fabs(number) <= FLT_MAX ? (float)number : 0;
}

// `padding` zeros follow the numbers, and are counted.
static FbxFloats convert_to_floats(Arena *arena, FbxNumbers numbers, int padding) {
    FbxFloats floats = {ARENA_ARRAY(arena, float, numbers.count + padding),
                        numbers.count + padding};
    for (int i = 0; i < numbers.count; i++) {
        floats.items[i] = narrow_to_float(numbers.items[i]);
    }
    return floats;
}

static FbxIndices allocate_indices(Arena *arena, int count) {
    return (FbxIndices){ARENA_ARRAY(arena, uint32_t, count), count, count};
}

// `number` if it is an index below `count`; otherwise `count`.
static uint32_t clamp_index(double number, int count) {
    return number >= 0 && number < count ? (uint32_t)number : (uint32_t)count;
}

static FbxNumbers read_child_numbers(FbxReader *reader, const FbxRecord *record, const char *name) {
    return fbx_read_numbers(reader, fbx_find_child(record, name));
}

// The last corner of each polygon holds the bitwise complement of its index.
static void read_polygons(FbxReader *reader, const FbxRecord *geometry, FbxMesh *mesh) {
    FbxNumbers coordinates = read_child_numbers(reader, geometry, "Vertices");
    FbxNumbers corners = read_child_numbers(reader, geometry, "PolygonVertexIndex");
    int point_count = coordinates.count / 3;
    coordinates.count = 3 * point_count;
    mesh->position = (FbxAttribute){3, convert_to_floats(reader->arena, coordinates, 0),
                                    allocate_indices(reader->arena, corners.count)};
    uint32_t polygon_size = 0;
    for (int i = 0; i < corners.count; i++) {
        double number = corners.items[i];
        uint32_t point = clamp_index(number < 0 ? -number - 1 : number, point_count);
        if (point == (uint32_t)point_count) {
            fbx_fail(reader, FBX_DAMAGED);
            return;
        }
        mesh->position.indices.items[i] = point;
        polygon_size++;
        if (number < 0 || i == corners.count - 1) {
            ARRAY_PUSH(reader->arena, &mesh->polygon_sizes, polygon_size);
            polygon_size = 0;
        }
    }
}

typedef enum { BY_CORNER, BY_POINT, BY_POLYGON, ALL_SAME } Mapping;

static Mapping read_mapping(const FbxRecord *element) {
    static const struct {
        const char *name;
        Mapping mapping;
    } MAPPINGS[] = {
        {"ByPolygonVertex", BY_CORNER}, {"ByVertice", BY_POINT},   {"ByVertex", BY_POINT},
        {"ByControlPoint", BY_POINT},   {"ByPolygon", BY_POLYGON},
    };
    Text name = fbx_get_string(fbx_find_child(element, "MappingInformationType"), 0);
    for (int i = 0; i < COUNT_OF(MAPPINGS); i++) {
        if (text_equals_string(name, MAPPINGS[i].name)) {
            return MAPPINGS[i].mapping;
        }
    }
    return ALL_SAME;
}

typedef struct {
    const char *values_name;
    const char *indices_name;
    int component_count;
} ElementFormat;

// A corner whose index is missing or out of range, such as -1 for an unmapped UV, takes an extra
// element of zeros.
static FbxAttribute read_attribute(FbxReader *reader, const FbxRecord *element,
                                   ElementFormat format, const FbxMesh *mesh) {
    FbxNumbers values = read_child_numbers(reader, element, format.values_name);
    int element_count = values.count / format.component_count;
    if (element_count == 0) {
        return (FbxAttribute){};
    }
    values.count = element_count * format.component_count;
    Text reference = fbx_get_string(fbx_find_child(element, "ReferenceInformationType"), 0);
    FbxNumbers remap = text_equals_string(reference, "Direct")
                           ? (FbxNumbers){}
                           : read_child_numbers(reader, element, format.indices_name);
    Mapping mapping = read_mapping(element);
    FbxIndices indices = allocate_indices(reader->arena, mesh->position.indices.count);
    int corner = 0;
    for (int polygon = 0; polygon < mesh->polygon_sizes.count; polygon++) {
        for (uint32_t i = 0; i < mesh->polygon_sizes.items[polygon]; i++, corner++) {
            const int keys[] = {[BY_CORNER] = corner,
                                [BY_POINT] = (int)mesh->position.indices.items[corner],
                                [BY_POLYGON] = polygon,
                                [ALL_SAME] = 0};
            double index = keys[mapping];
            if (remap.count > 0) {
                index = keys[mapping] < remap.count ? remap.items[keys[mapping]] : -1;
            }
            indices.items[corner] = clamp_index(index, element_count);
        }
    }
    return (FbxAttribute){format.component_count,
                          convert_to_floats(reader->arena, values, format.component_count),
                          indices};
}

static FbxIndices read_polygon_materials(FbxReader *reader, const FbxRecord *geometry,
                                         int polygon_count) {
    const FbxRecord *element = fbx_find_child(geometry, "LayerElementMaterial");
    FbxNumbers numbers = read_child_numbers(reader, element, "Materials");
    bool is_per_polygon = read_mapping(element) != ALL_SAME;
    FbxIndices materials = allocate_indices(reader->arena, polygon_count);
    for (int i = 0; i < polygon_count && numbers.count > 0; i++) {
        double number = numbers.items[is_per_polygon ? MIN(i, numbers.count - 1) : 0];
        materials.items[i] = clamp_index(MAX(number, 0), UINT16_MAX);
    }
    return materials;
}

static void read_layer_elements(FbxReader *reader, const FbxRecord *geometry, FbxMesh *mesh) {
    mesh->normal = read_attribute(reader, fbx_find_child(geometry, "LayerElementNormal"),
                                  (ElementFormat){"Normals", "NormalsIndex", 3}, mesh);
    mesh->color = read_attribute(reader, fbx_find_child(geometry, "LayerElementColor"),
                                 (ElementFormat){"Colors", "ColorIndex", 4}, mesh);
    int set_count = 0;
    for (auto child = geometry->first_child; child; child = child->next_sibling) {
        if (text_equals_string(child->name, "LayerElementUV") && set_count < FBX_MAX_UV_SETS) {
            mesh->uv_sets[set_count] =
                read_attribute(reader, child, (ElementFormat){"UV", "UVIndex", 2}, mesh);
            set_count += mesh->uv_sets[set_count].component_count > 0;
        }
    }
    mesh->polygon_materials = read_polygon_materials(reader, geometry, mesh->polygon_sizes.count);
}

// Reads "Indexes" and the array that has `stride` numbers for each, leaving out invalid points.
static void read_point_values(FbxReader *reader, const FbxRecord *record, const char *values_name,
                              int stride, int point_count, FbxIndices *points, FbxFloats *values) {
    FbxNumbers indices = read_child_numbers(reader, record, "Indexes");
    FbxNumbers numbers = read_child_numbers(reader, record, values_name);
    for (int i = 0; i < MIN(indices.count, numbers.count / stride); i++) {
        uint32_t point = clamp_index(indices.items[i], point_count);
        if (point == (uint32_t)point_count) {
            continue;
        }
        ARRAY_PUSH(reader->arena, points, point);
        for (int component = 0; component < stride; component++) {
            ARRAY_PUSH(reader->arena, values,
                       narrow_to_float(numbers.items[i * stride + component]));
        }
    }
}

static void add_bone(FbxReader *reader, const FbxObject *cluster, FbxMesh *mesh) {
    const FbxObject *model = fbx_find_object(cluster, "Model");
    FbxNumbers matrix = read_child_numbers(reader, cluster->record, "Transform");
    if (!model || !model->node_number || matrix.count != 16) {
        return;
    }
    FbxBone bone = {model->node_number - 1};
    for (int i = 0; i < 16; i++) {
        bone.bind_matrix.raw[i / 4][i % 4] = narrow_to_float(matrix.items[i]);
    }
    read_point_values(reader, cluster->record, "Weights", 1, mesh->position.values.count / 3,
                      &bone.points, &bone.weights);
    ARRAY_PUSH(reader->arena, &mesh->bones, bone);
}

static void add_blend_shape(FbxReader *reader, const FbxRecord *shape, const char *name,
                            float percent, FbxMesh *mesh) {
    FbxBlendShape blend_shape = {name, percent / 100};
    read_point_values(reader, shape, "Vertices", 3, mesh->position.values.count / 3,
                      &blend_shape.points, &blend_shape.offsets);
    ARRAY_PUSH(reader->arena, &mesh->blend_shapes, blend_shape);
}

// A channel may have in-between shapes. The last is the one at full weight.
static void add_blend_channel(FbxReader *reader, const FbxObject *channel, FbxMesh *mesh) {
    const FbxRecord *shape = nullptr;
    for (int i = 0; i < channel->children.count; i++) {
        const FbxObject *child = channel->children.items[i].object;
        shape = fbx_has_class(child, "Geometry") ? child->record : shape;
    }
    float percent =
        narrow_to_float(fbx_get_number(fbx_find_child(channel->record, "DeformPercent"), 0));
    if (shape) {
        add_blend_shape(reader, shape, channel->name, percent, mesh);
    }
}

// A deformer's children are a skin's clusters, or a blend shape's channels.
static void read_deformers(FbxReader *reader, const FbxObject *geometry, FbxMesh *mesh) {
    for (int i = 0; i < geometry->children.count; i++) {
        const FbxObject *deformer = geometry->children.items[i].object;
        for (int j = 0; fbx_has_class(deformer, "Deformer") && j < deformer->children.count; j++) {
            add_bone(reader, deformer->children.items[j].object, mesh);
            add_blend_channel(reader, deformer->children.items[j].object, mesh);
        }
    }
    // Version 6 keeps shapes inside the mesh, and each weight in a property of the shape's name.
    for (auto child = geometry->record->first_child; child; child = child->next_sibling) {
        if (text_equals_string(child->name, "Shape")) {
            const char *name = text_copy(reader->arena, fbx_get_string(child, 0));
            float percent = 0;
            fbx_read_property(geometry->record, name, &percent, 1);
            add_blend_shape(reader, child, name, percent, mesh);
        }
    }
}

FbxMesh fbx_read_mesh(FbxReader *reader, const FbxObject *geometry) {
    FbxMesh mesh = {geometry->name};
    read_polygons(reader, geometry->record, &mesh);
    if (reader->status == FBX_OK) {
        read_layer_elements(reader, geometry->record, &mesh);
        read_deformers(reader, geometry, &mesh);
    }
    return mesh;
}

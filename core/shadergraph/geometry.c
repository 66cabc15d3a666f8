// The values that come from the mesh and the camera, in each coordinate space and stage.
#include <string.h>

#include "shadergraph/generator.h"
#include "shadergraph/names.h"

constexpr Stage ANY_STAGE = STAGE_VERTEX | STAGE_FRAGMENT | STAGE_FULLSCREEN | STAGE_PREVIEW;
constexpr Stage FLAT_STAGES = STAGE_FULLSCREEN | STAGE_PREVIEW;

typedef struct {
    const char *name;
    ValueType type;
    Stage stages;
    const char *formula; // `input` is an Attributes in the vertex stage, and otherwise a Varyings
} GeometryRow;

// The first row with the name and the stage applies.
static const GeometryRow ROWS[] = {
    {"uv0", VALUE_FLOAT4, ANY_STAGE, "input.uv0"},
    {"uv1", VALUE_FLOAT4, ANY_STAGE, "input.uv1"},
    {"uv2", VALUE_FLOAT4, ANY_STAGE, "input.uv2"},
    {"uv3", VALUE_FLOAT4, ANY_STAGE, "input.uv3"},
    {"uv4", VALUE_FLOAT4, ANY_STAGE, "input.uv4"},
    {"uv5", VALUE_FLOAT4, ANY_STAGE, "input.uv5"},
    {"uv6", VALUE_FLOAT4, ANY_STAGE, "input.uv6"},
    {"uv7", VALUE_FLOAT4, ANY_STAGE, "input.uv7"},
    {"vertexColor", VALUE_FLOAT4, FLAT_STAGES, "float4(1, 1, 1, 1)"},
    {"vertexColor", VALUE_FLOAT4, ANY_STAGE, "input.color"},
    {"vertexID", VALUE_FLOAT, FLAT_STAGES, "0.0"},
    {"vertexID", VALUE_FLOAT, ANY_STAGE, "(float)input.vertexID"},
    {"instanceID", VALUE_FLOAT, FLAT_STAGES, "0.0"},
    {"instanceID", VALUE_FLOAT, ANY_STAGE, "(float)input.instanceID"},
    {"isFrontFace", VALUE_BOOL, STAGE_FRAGMENT, "isFrontFace"},
    {"isFrontFace", VALUE_BOOL, ANY_STAGE, "true"},

    {"positionOS", VALUE_FLOAT3, STAGE_VERTEX, "input.positionOS"},
    {"positionOS", VALUE_FLOAT3, ANY_STAGE, "TransformWorldToObject({@positionWS})"},
    {"positionWS", VALUE_FLOAT3, STAGE_VERTEX, "TransformObjectToWorld({@positionOS})"},
    {"positionWS", VALUE_FLOAT3, STAGE_FULLSCREEN, "GraphScenePosition(input.uv0.xy)"},
    {"positionWS", VALUE_FLOAT3, ANY_STAGE, "input.positionWS"},
    {"positionVS", VALUE_FLOAT3, ANY_STAGE, "TransformWorldToView({@positionWS})"},
    {"positionTS", VALUE_FLOAT3, ANY_STAGE, "float3(0, 0, 0)"},

    {"normalOS", VALUE_FLOAT3, STAGE_VERTEX, "input.normalOS"},
    {"normalOS", VALUE_FLOAT3, ANY_STAGE, "TransformWorldToObjectNormal({@normalWS})"},
    {"normalWS", VALUE_FLOAT3, STAGE_VERTEX, "TransformObjectToWorldNormal({@normalOS})"},
    {"normalWS", VALUE_FLOAT3, STAGE_FULLSCREEN, "SampleSceneNormals(input.uv0.xy)"},
    {"normalWS", VALUE_FLOAT3, ANY_STAGE, "normalize(input.normalWS)"},
    {"normalVS", VALUE_FLOAT3, ANY_STAGE, "TransformWorldToViewDir({@normalWS})"},
    {"normalTS", VALUE_FLOAT3, ANY_STAGE, "float3(0, 0, 1)"},

    {"tangentOS", VALUE_FLOAT3, STAGE_VERTEX, "input.tangentOS.xyz"},
    {"tangentOS", VALUE_FLOAT3, ANY_STAGE, "TransformWorldToObjectDir({@tangentWS})"},
    {"tangentWS", VALUE_FLOAT3, STAGE_VERTEX, "TransformObjectToWorldDir({@tangentOS})"},
    {"tangentWS", VALUE_FLOAT3, STAGE_FULLSCREEN, "float3(0, 1, 0)"},
    // MikkTSpace scales all three axes by the normal's length.
    {"tangentWS", VALUE_FLOAT3, ANY_STAGE, "input.tangentWS.xyz / length(input.normalWS)"},
    {"tangentVS", VALUE_FLOAT3, ANY_STAGE, "TransformWorldToViewDir({@tangentWS})"},
    {"tangentTS", VALUE_FLOAT3, ANY_STAGE, "float3(1, 0, 0)"},

    {"bitangentOS", VALUE_FLOAT3, STAGE_VERTEX,
     "normalize(cross({@normalOS}, {@tangentOS})) * input.tangentOS.w * GetOddNegativeScale()"},
    {"bitangentOS", VALUE_FLOAT3, ANY_STAGE, "TransformWorldToObjectDir({@bitangentWS})"},
    {"bitangentWS", VALUE_FLOAT3, STAGE_VERTEX, "TransformObjectToWorldDir({@bitangentOS})"},
    {"bitangentWS", VALUE_FLOAT3, STAGE_FULLSCREEN, "cross({@normalWS}, {@tangentWS})"},
    {"bitangentWS", VALUE_FLOAT3, ANY_STAGE,
     "cross({@normalWS}, input.tangentWS.xyz) * input.tangentWS.w"},
    {"bitangentVS", VALUE_FLOAT3, ANY_STAGE, "TransformWorldToViewDir({@bitangentWS})"},
    {"bitangentTS", VALUE_FLOAT3, ANY_STAGE, "float3(0, 1, 0)"},
    {"tangentToWorld", VALUE_MATRIX3, ANY_STAGE,
     "float3x3({@tangentWS}, {@bitangentWS}, {@normalWS})"},

    {"viewVectorWS", VALUE_FLOAT3, ANY_STAGE, "GraphViewVector({@positionWS})"},
    {"viewDirectionWS", VALUE_FLOAT3, ANY_STAGE, "GetWorldSpaceNormalizeViewDir({@positionWS})"},
    {"viewDirectionOS", VALUE_FLOAT3, ANY_STAGE, "TransformWorldToObjectDir({@viewDirectionWS})"},
    {"viewDirectionVS", VALUE_FLOAT3, ANY_STAGE, "TransformWorldToViewDir({@viewDirectionWS})"},
    {"viewDirectionTS", VALUE_FLOAT3, ANY_STAGE, "mul({@tangentToWorld}, {@viewDirectionWS})"},

    {"screenRaw", VALUE_FLOAT4, STAGE_VERTEX,
     "ComputeScreenPos(TransformWorldToHClip({@positionWS}))"},
    {"screenRaw", VALUE_FLOAT4, FLAT_STAGES, "float4(input.uv0.xy, 0, 1)"},
    {"screenRaw", VALUE_FLOAT4, ANY_STAGE, "input.screenPosition"},
    {"screenUV", VALUE_FLOAT4, FLAT_STAGES, "float4(input.uv0.xy, 0, 0)"},
    {"screenUV", VALUE_FLOAT4, ANY_STAGE, "float4({@screenRaw}.xy / {@screenRaw}.w, 0, 0)"},
    {"screenCentered", VALUE_FLOAT4, ANY_STAGE, "float4({@screenUV}.xy * 2 - 1, 0, 0)"},
    {"screenTiled", VALUE_FLOAT4, ANY_STAGE,
     "frac({@screenCentered} * float4(_ScreenParams.x / _ScreenParams.y, 1, 0, 0))"},
    {"screenPixel", VALUE_FLOAT4, ANY_STAGE, "float4({@screenUV}.xy * _ScreenParams.xy, 0, 0)"},
};

void reserve_geometry_names(Arena *arena, Map *names) {
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        if (!map_get(names, text_from(ROWS[i].name))) {
            make_unique_name(arena, names, ROWS[i].name);
        }
    }
}

static int clamp_index(int index, int count) {
    return index < 0 || index >= count ? 0 : index;
}

const char *get_geometry_name(Arena *arena, const char *kind, const cJSON *settings) {
    static const char *const VECTORS[][3] = {
        // The kind of the slot, the kind of the node, and the name.
        {"Position", "Position", "position"},
        {"Normal", "NormalVector", "normal"},
        {"Tangent", "TangentVector", "tangent"},
        {"Bitangent", "BitangentVector", "bitangent"},
        {"ViewDirection", "ViewDirection", "viewDirection"},
    };
    static const char *const SPACES[] = {"OS", "VS", "WS", "TS", "WS"};
    static const char *const SCREEN_NAMES[] = {"screenUV", "screenRaw", "screenCentered",
                                               "screenTiled", "screenPixel"};
    bool is_node = !field_get(settings, "m_SlotType");
    for (int i = 0; i < COUNT_OF(VECTORS); i++) {
        if (string_equals(kind, VECTORS[i][is_node])) {
            int space = clamp_index(field_get_int(settings, "m_Space"), COUNT_OF(SPACES));
            return string_format(arena, "%s%s", VECTORS[i][2], SPACES[space]);
        }
    }
    if (string_equals(kind, "UV")) {
        int channel = field_get_int(settings, is_node ? "m_OutputChannel" : "m_Channel");
        return string_format(arena, "uv%d", clamp_index(channel, 8));
    }
    if (string_equals(kind, "ScreenPosition")) {
        int mode = field_get_int(settings, "m_ScreenSpaceType");
        return SCREEN_NAMES[clamp_index(mode, COUNT_OF(SCREEN_NAMES))];
    }
    return string_equals(kind, "VertexColor") ? "vertexColor" : nullptr;
}

static Value write_geometry(Generator *generator, Function *function, const GeometryRow *row) {
    Value variable = {row->type, row->name};
    if (function->stage == STAGE_SUBGRAPH) {
        Parameter parameter = {PARAMETER_GEOMETRY, .value = variable};
        ARRAY_PUSH(generator->arena, &function->parameters, parameter);
        return variable;
    }
    Value value = expand_formula(generator, function, nullptr, row->formula, row->type);
    // The vertex stage overwrites its position, normal and tangent, so it reads copies.
    bool is_overwritten = function->stage == STAGE_VERTEX && row->type == VALUE_FLOAT3;
    if (!strchr(value.code, '(') && !is_overwritten) {
        return value;
    }
    write_statement(generator, function, nullptr, "%s %s = %s;", get_type_name(row->type),
                    row->name, value.code);
    return variable;
}

Value evaluate_geometry(Generator *generator, Function *function, const char *name) {
    Value *value = map_get(&function->geometry, text_from(name));
    if (!value) {
        const GeometryRow *row = ROWS;
        while (!string_equals(row->name, name) ||
               !(function->stage == STAGE_SUBGRAPH || row->stages & function->stage)) {
            row++;
        }
        value = ARENA_NEW(generator->arena, Value);
        *value = write_geometry(generator, function, row);
        value->is_spatial = row->type == VALUE_FLOAT3 || row->type == VALUE_MATRIX3;
        map_put(generator->arena, &function->geometry, text_from(row->name), value);
    }
    return *value;
}

// All are centred on the origin. The primitives have Unity's sizes, triangle counts, UVs and
// tangents; the other solids fit a cube of side 1 or a little more, like the sphere.
#include "asset/primitives.h"

#include "base/math.h"
#include "base/text.h"

// Returns the unit vector in the XZ plane at the angle `turns`, from +X towards +Z.
static vec3s get_radial_direction(double turns) {
    double radians = (turns - floor(turns)) * 2 * MATH_PI;
    return vec3_of((float)math_cos(radians), 0, (float)math_sin(radians));
}

static vec3s get_radial_tangent(vec3s outward) {
    return vec3_of(-outward.z, 0, outward.x);
}

static vec3s add_scaled(vec3s start, vec3s direction, double distance) {
    return glms_vec3_add(start, glms_vec3_scale(direction, (float)distance));
}

static vec3s revolve_point(vec3s outward, double radius, double height) {
    return add_scaled(vec3_of(0, (float)height, 0), outward, radius);
}

// Flat faces

typedef struct {
    vec3s normal;
    vec3s tangent;
} FaceBasis;

static const FaceBasis CUBE_FACES[] = {
    {{{0, 0, 1}}, {{-1, 0, 0}}},  {{{0, 0, -1}}, {{-1, 0, 0}}}, {{{0, 1, 0}}, {{-1, 0, 0}}},
    {{{0, -1, 0}}, {{-1, 0, 0}}}, {{{1, 0, 0}}, {{0, 0, 1}}},   {{{-1, 0, 0}}, {{0, 0, -1}}},
};

static const FaceBasis UP_BASIS = {{{0, 1, 0}}, {{-1, 0, 0}}};

static vec3s get_face_point(const FaceBasis *basis, double across, double up, double out) {
    vec3s point = glms_vec3_scale(basis->normal, (float)out);
    point = add_scaled(point, basis->tangent, across);
    return add_scaled(point, glms_vec3_cross(basis->tangent, basis->normal), up);
}

typedef struct {
    FaceBasis basis;
    double side;
    double distance; // from the origin
} Square;

static MeshVertex evaluate_square(const void *context, double u, double v) {
    const Square *square = context;
    vec3s position = get_face_point(&square->basis, (u - 0.5) * square->side,
                                    (v - 0.5) * square->side, square->distance);
    return mesh_make_vertex(position, square->basis.normal, square->basis.tangent, u, v);
}

static void build_quad(MeshBuilder *builder) {
    mesh_add_grid(builder, 1, 1, evaluate_square, &(Square){{{{0, 0, -1}}, {{1, 0, 0}}}, 1, 0});
}

static void build_plane(MeshBuilder *builder) {
    mesh_add_grid(builder, 10, 10, evaluate_square, &(Square){UP_BASIS, 10, 0});
}

static void build_dense_plane(MeshBuilder *builder) {
    mesh_add_grid(builder, 100, 100, evaluate_square, &(Square){UP_BASIS, 10, 0});
}

static void build_cube(MeshBuilder *builder) {
    for (int i = 0; i < COUNT_OF(CUBE_FACES); i++) {
        mesh_add_grid(builder, 1, 1, evaluate_square, &(Square){CUBE_FACES[i], 1, 0.5});
    }
}

constexpr int BEVEL_CELLS = 4;
constexpr int ROUNDED_CELLS = 2 * BEVEL_CELLS + 1;
static const double BEVEL_RADIUS = 0.12;

// Maps a grid coordinate so that every cell but the middle one lies on a bevel.
static double remap_to_bevel(double fraction) {
    double cell = floor(fraction * ROUNDED_CELLS + 0.5);
    double from_edge = fmin(cell, ROUNDED_CELLS - cell) / BEVEL_CELLS * BEVEL_RADIUS;
    return copysign(0.5 - from_edge, fraction - 0.5);
}

static MeshVertex evaluate_rounded_cube(const void *context, double u, double v) {
    vec3s on_cube = get_face_point(context, remap_to_bevel(u), remap_to_bevel(v), 0.5);
    float inner = (float)(0.5 - BEVEL_RADIUS);
    vec3s core = glms_vec3_clamp(on_cube, -inner, inner);
    vec3s normal = glms_vec3_normalize(glms_vec3_sub(on_cube, core));
    return mesh_make_vertex(add_scaled(core, normal, BEVEL_RADIUS), normal, normal,
                            remap_to_bevel(u) + 0.5, remap_to_bevel(v) + 0.5);
}

static void build_rounded_cube(MeshBuilder *builder) {
    for (int i = 0; i < COUNT_OF(CUBE_FACES); i++) {
        mesh_add_grid(builder, ROUNDED_CELLS, ROUNDED_CELLS, evaluate_rounded_cube, &CUBE_FACES[i]);
    }
    mesh_compute_tangents(builder);
}

// Spheres

static MeshVertex make_sphere_vertex(vec3s normal, double u) {
    double latitude = math_atan2(normal.y, sqrtf(normal.x * normal.x + normal.z * normal.z));
    return mesh_make_vertex(glms_vec3_scale(normal, 0.5F), normal,
                            get_radial_tangent(get_radial_direction(u - 0.5)), u,
                            0.5 + latitude / MATH_PI);
}

static double get_longitude(vec3s direction) {
    return 0.5 + math_atan2(direction.z, direction.x) / (2 * MATH_PI);
}

// Spaces the cells of a cube's face by equal angles.
static double remap_to_equal_angles(double fraction) {
    double angle = (fraction - 0.5) * MATH_PI / 2;
    return math_sin(angle) / math_cos(angle);
}

static MeshVertex evaluate_cube_sphere(const void *context, double u, double v) {
    vec3s normal = glms_vec3_normalize(
        get_face_point(context, remap_to_equal_angles(u), remap_to_equal_angles(v), 1));
    return make_sphere_vertex(normal, get_longitude(normal));
}

// On the seam and at the poles a vertex needs the u that suits each triangle around it.
static void split_seam(MeshBuilder *builder, uint32_t *corners) {
    vec3s middle = {};
    for (int i = 0; i < 3; i++) {
        middle = glms_vec3_add(middle, vec3_from(builder->vertices.items[corners[i]].normal));
    }
    for (int i = 0; i < 3; i++) {
        MeshVertex vertex = builder->vertices.items[corners[i]];
        vec3s normal = vec3_from(vertex.normal);
        if (normal.z != 0 || normal.x > 0) {
            continue;
        }
        double u = normal.x == 0 ? get_longitude(middle) : middle.z > 0;
        if (u != vertex.uv0[0]) {
            corners[i] = mesh_add_vertex(builder, make_sphere_vertex(normal, u));
        }
    }
}

static void build_sphere(MeshBuilder *builder) {
    for (int i = 0; i < COUNT_OF(CUBE_FACES); i++) {
        mesh_add_grid(builder, 8, 8, evaluate_cube_sphere, &CUBE_FACES[i]);
    }
    for (int i = 0; i < builder->indices.count; i += 3) {
        split_seam(builder, &builder->indices.items[i]);
    }
}

// From the south pole at v = 0 to the north pole.
static vec3s get_sphere_normal(vec3s outward, double v) {
    vec3s tilt = get_radial_direction(v / 2);
    return revolve_point(outward, tilt.z, -tilt.x);
}

static MeshVertex evaluate_smooth_sphere(const void *, double u, double v) {
    vec3s outward = get_radial_direction(u + 0.5);
    vec3s normal = get_sphere_normal(outward, v);
    return mesh_make_vertex(glms_vec3_scale(normal, 0.5F), normal, get_radial_tangent(outward), u,
                            v);
}

static void build_smooth_sphere(MeshBuilder *builder) {
    mesh_add_grid(builder, 64, 32, evaluate_smooth_sphere, nullptr);
}

// Capsule and cylinder

constexpr int DOME_BANDS = 6;
constexpr int CAPSULE_BANDS = 2 * DOME_BANDS + 2;

static MeshVertex evaluate_capsule(const void *, double u, double v) {
    double from_middle = floor((v - 0.5) * CAPSULE_BANDS + 0.5);
    double side = glm_signf((float)from_middle);
    vec3s outward = get_radial_direction(u);
    vec3s normal = get_sphere_normal(outward, 0.5 + (from_middle - side) / (2 * DOME_BANDS));
    vec3s position = add_scaled(vec3_of(0, (float)side / 2, 0), normal, 0.5);
    return mesh_make_vertex(position, normal, get_radial_tangent(outward), u, (position.y + 1) / 2);
}

static void build_capsule(MeshBuilder *builder) {
    mesh_add_grid(builder, 32, CAPSULE_BANDS, evaluate_capsule, nullptr);
}

// The texture wraps around twice, so the side is built in halves.
typedef struct {
    int sides;
    int half;
} Cylinder;

static MeshVertex evaluate_cylinder_side(const void *context, double u, double v) {
    const Cylinder *cylinder = context;
    vec3s outward = get_radial_direction((cylinder->half + u) / 2);
    return mesh_make_vertex(revolve_point(outward, 0.5, 2 * v - 1), outward,
                            get_radial_tangent(outward), u, v);
}

static MeshVertex make_cap_vertex(vec3s position) {
    float side = position.y;
    return mesh_make_vertex(position, vec3_of(0, side, 0), vec3_of(-side, 0, 0),
                            0.5 - side * position.x, 0.5 - position.z);
}

static void add_cylinder_cap(MeshBuilder *builder, int sides, float height) {
    uint32_t centre = mesh_add_vertex(builder, make_cap_vertex(vec3_of(0, height, 0)));
    for (int i = 0; i <= sides; i++) {
        vec3s outward = get_radial_direction((height > 0 ? sides - i : i) / (double)sides);
        uint32_t rim =
            mesh_add_vertex(builder, make_cap_vertex(revolve_point(outward, 0.5, height)));
        if (i > 0) {
            mesh_add_triangle(builder, centre, rim - 1, rim);
        }
    }
}

static void add_cylinder(MeshBuilder *builder, Cylinder cylinder) {
    for (; cylinder.half < 2; cylinder.half++) {
        mesh_add_grid(builder, cylinder.sides / 2, 1, evaluate_cylinder_side, &cylinder);
    }
    add_cylinder_cap(builder, cylinder.sides, 1);
    add_cylinder_cap(builder, cylinder.sides, -1);
}

static void build_cylinder(MeshBuilder *builder) {
    add_cylinder(builder, (Cylinder){.sides = 20});
}

static void build_smooth_cylinder(MeshBuilder *builder) {
    add_cylinder(builder, (Cylinder){.sides = 64});
}

// Parametric surfaces, with normals from finite differences

typedef struct {
    vec3s (*point)(double u, double v);
    double u_repeats; // of the texture
    double v_repeats;
} ParametricSurface;

static MeshVertex evaluate_parametric_surface(const void *context, double u, double v) {
    const ParametricSurface *surface = context;
    const double step = 1e-3;
    // A pole has no direction along u, so the derivatives are taken just inside it.
    double inner_v = fmin(fmax(v, step), 1 - step);
    vec3s along_u =
        glms_vec3_sub(surface->point(u + step, inner_v), surface->point(u - step, inner_v));
    vec3s along_v =
        glms_vec3_sub(surface->point(u, inner_v + step), surface->point(u, inner_v - step));
    vec3s tangent = glms_vec3_normalize(along_u);
    vec3s normal = glms_vec3_normalize(glms_vec3_cross(glms_vec3_normalize(along_v), tangent));
    return mesh_make_vertex(surface->point(u, v), normal, tangent, u * surface->u_repeats,
                            v * surface->v_repeats);
}

static vec3s evaluate_torus(double u, double v) {
    vec3s tube = get_radial_direction(v + 0.5);
    return revolve_point(get_radial_direction(u), 0.5 + 0.2 * tube.x, 0.2 * tube.z);
}

static void build_torus(MeshBuilder *builder) {
    mesh_add_grid(builder, 64, 32, evaluate_parametric_surface,
                  &(ParametricSurface){evaluate_torus, 2, 1});
}

// A trefoil: twice about a torus's axis while three times about its tube. It stands facing -Z.
static vec3s evaluate_knot(double u, double v) {
    const double major = 0.36;
    const double minor = 0.17;
    vec3s outward = get_radial_direction(2 * u + 0.25);
    vec3s winding = get_radial_direction(3 * u);
    double radius = major + minor * winding.x;
    vec3s centre = revolve_point(outward, radius, minor * winding.z);
    vec3s curve_tangent =
        add_scaled(revolve_point(outward, -3 * minor * winding.z, 3 * minor * winding.x),
                   get_radial_tangent(outward), 2 * radius);
    vec3s curve_normal = revolve_point(outward, winding.x, winding.z);
    vec3s curve_binormal = glms_vec3_cross(glms_vec3_normalize(curve_tangent), curve_normal);
    vec3s tube = get_radial_direction(v);
    vec3s point = add_scaled(add_scaled(centre, curve_normal, 0.115 * tube.x), curve_binormal,
                             0.115 * tube.z);
    return vec3_of(point.x, point.z, -point.y);
}

static void build_knot(MeshBuilder *builder) {
    mesh_add_grid(builder, 144, 20, evaluate_parametric_surface,
                  &(ParametricSurface){evaluate_knot, 8, 1});
}

// A B-spline's points as radius, height and depth of fluting: from the middle of the base, up the
// outside, over the lip and down into the neck. Mirrored ends bring it to the axis.
static const vec3s VASE_PROFILE[] = {
    {{-0.2F, -0.6F, 0}},      {{0, -0.6F, 0}},         {{0.2F, -0.6F, 0}},
    {{0.28F, -0.6F, 0}},      {{0.27F, -0.54F, 0}},    {{0.14F, -0.5F, 0}},
    {{0.26F, -0.38F, 0.04F}}, {{0.42F, -0.2F, 0.06F}}, {{0.46F, 0, 0.06F}},
    {{0.34F, 0.17F, 0.05F}},  {{0.15F, 0.26F, 0}},     {{0.12F, 0.42F, 0}},
    {{0.24F, 0.54F, 0}},      {{0.29F, 0.6F, 0}},      {{0.21F, 0.61F, 0}},
    {{0.08F, 0.44F, 0}},      {{0, 0.4F, 0}},          {{-0.08F, 0.44F, 0}},
};

static vec3s evaluate_vase_profile(double v) {
    int spans = COUNT_OF(VASE_PROFILE) - 3;
    int span = MIN((int)(v * spans), spans - 1);
    double t = v * spans - span;
    double s = 1 - t;
    double weights[] = {s * s * s, 4 + t * t * (3 * t - 6), 4 + s * s * (3 * s - 6), t * t * t};
    vec3s sum = {};
    for (int i = 0; i < COUNT_OF(weights); i++) {
        sum = add_scaled(sum, VASE_PROFILE[span + i], weights[i] / 6);
    }
    return sum;
}

static vec3s evaluate_vase(double u, double v) {
    vec3s profile = evaluate_vase_profile(v);
    double flute = profile.z * get_radial_direction(10 * fmod(u + 1, 1) + 2.5 * profile.y).x;
    return revolve_point(get_radial_direction(u + 0.25), profile.x * (1 + flute), profile.y);
}

static void build_vase(MeshBuilder *builder) {
    mesh_add_grid(builder, 80, 60, evaluate_parametric_surface,
                  &(ParametricSurface){evaluate_vase, 2, 2});
}

const Primitive PRIMITIVES[] = {
    {"quad", build_quad},
    {"plane", build_plane},
    {"cube", build_cube},
    {"sphere", build_sphere},
    {"cylinder", build_cylinder},
    {"capsule", build_capsule},
    {"torus", build_torus},
    {"knot", build_knot},
    {"vase", build_vase},
    {"smooth-sphere", build_smooth_sphere},
    {"dense-plane", build_dense_plane},
    {"rounded-cube", build_rounded_cube},
    {"smooth-cylinder", build_smooth_cylinder},
    {},
};

const Primitive *primitive_find(const char *name) {
    const Primitive *primitive = PRIMITIVES;
    while (primitive->name && !string_equals(primitive->name, name)) {
        primitive++;
    }
    return primitive->name ? primitive : nullptr;
}

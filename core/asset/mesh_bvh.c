// A balanced binary tree of bounding boxes over the triangles in index order. Adjacent triangles
// are usually close in space, so it prunes well, and it is built in one pass with no sorting.
#include "asset/mesh_bvh.h"

constexpr int LEAF_TRIANGLES = 16;

typedef struct {
    vec3s minimum;
    vec3s maximum;
} Box;

struct MeshBvh {
    const Mesh *mesh;
    Box *boxes; // the root is 1, and the children of n are 2n and 2n + 1
};

typedef struct {
    int index;
    int first; // triangle
    int count;
} Node;

static Node get_root(const MeshBvh *bvh) {
    return (Node){1, 0, bvh->mesh->triangle_count};
}

static Node get_child(Node node, int side) {
    int half = node.count / 2;
    return side ? (Node){2 * node.index + 1, node.first + half, node.count - half}
                : (Node){2 * node.index, node.first, half};
}

static const MeshVertex *get_corner(const Mesh *mesh, int triangle, int corner) {
    return &mesh->vertices[mesh->indices[(size_t)triangle * 3 + corner]];
}

static void get_corner_positions(const Mesh *mesh, int triangle, vec3s *corners) {
    for (int i = 0; i < 3; i++) {
        corners[i] = vec3_from(get_corner(mesh, triangle, i)->position);
    }
}

static Box merge_boxes(Box a, Box b) {
    return (Box){glms_vec3_minv(a.minimum, b.minimum), glms_vec3_maxv(a.maximum, b.maximum)};
}

static Box build_node(MeshBvh *bvh, Node node) {
    Box box = {glms_vec3_broadcast(INFINITY), glms_vec3_broadcast(-INFINITY)};
    if (node.count > LEAF_TRIANGLES) {
        box = merge_boxes(build_node(bvh, get_child(node, 0)), build_node(bvh, get_child(node, 1)));
    } else {
        for (int i = 0; i < 3 * node.count; i++) {
            vec3s position = vec3_from(get_corner(bvh->mesh, node.first, i)->position);
            box = merge_boxes(box, (Box){position, position});
        }
    }
    bvh->boxes[node.index] = box;
    return box;
}

const MeshBvh *mesh_bvh_build(Arena *arena, const Mesh *mesh) {
    int leaves = 1;
    while (leaves * LEAF_TRIANGLES < mesh->triangle_count) {
        leaves *= 2;
    }
    MeshBvh *bvh = ARENA_NEW(arena, MeshBvh);
    *bvh = (MeshBvh){mesh, ARENA_ARRAY(arena, Box, 2 * leaves)};
    build_node(bvh, get_root(bvh));
    return bvh;
}

// The nearest point found so far.
typedef struct {
    int triangle; // -1 for none
    vec3s weights;
    float distance; // the ray's t, or the squared distance
} Candidate;

static MeshPoint interpolate_point(const Mesh *mesh, const Candidate *candidate) {
    MeshPoint point = {.t = candidate->distance};
    for (int i = 0; i < 3; i++) {
        const MeshVertex *vertex = get_corner(mesh, candidate->triangle, i);
        float weight = candidate->weights.raw[i];
        point.position = glms_vec3_muladds(vec3_from(vertex->position), weight, point.position);
        point.uv.x += vertex->uv0[0] * weight;
        point.uv.y += vertex->uv0[1] * weight;
    }
    return point;
}

// Rays

// Boxes and triangles are widened by this fraction, so that rounding opens no gaps between them.
constexpr float TOLERANCE = 1e-5F;

static bool ray_intersects_box(const Ray *ray, Box box, float end) {
    float start = ray->start;
    for (int axis = 0; axis < 3; axis++) {
        float origin = ray->origin.raw[axis];
        float direction = ray->direction.raw[axis];
        float low = box.minimum.raw[axis] - origin;
        float high = box.maximum.raw[axis] - origin;
        float tolerance = TOLERANCE * (fabsf(low) + fabsf(high));
        if (direction == 0) {
            if (low > tolerance || high < -tolerance) {
                return false;
            }
            continue;
        }
        float first = (low - tolerance) / direction;
        float second = (high + tolerance) / direction;
        start = glm_max(start, glm_min(first, second));
        end = glm_min(end, glm_max(first, second));
    }
    return start <= end;
}

bool ray_intersects_bounds(const Ray *ray, const Mesh *mesh) {
    return ray_intersects_box(ray, (Box){vec3_from(mesh->bounds_min), vec3_from(mesh->bounds_max)},
                              ray->end);
}

// Each corner's weight is the volume between the ray and the opposite edge. Two triangles get
// exactly opposite volumes for the edge that they share, so a ray cannot pass between them.
static void raycast_triangle(const Mesh *mesh, int triangle, const Ray *ray, Candidate *best) {
    vec3s corners[3];
    get_corner_positions(mesh, triangle, corners);
    float length_squared = glms_vec3_norm2(ray->direction);
    vec3s distances;
    for (int i = 0; i < 3; i++) {
        vec3s offset = glms_vec3_sub(corners[i], ray->origin);
        distances.raw[i] = glms_vec3_dot(offset, ray->direction) / length_squared;
        corners[i] = glms_vec3_muladds(ray->direction, -distances.raw[i], offset);
    }
    vec3s volumes;
    for (int i = 0; i < 3; i++) {
        vec3s normal = glms_vec3_cross(corners[(i + 1) % 3], corners[(i + 2) % 3]);
        volumes.raw[i] = glms_vec3_dot(normal, ray->direction);
    }
    vec3s weights = glms_vec3_divs(volumes, glms_vec3_hadd(volumes));
    float t = glms_vec3_dot(weights, distances);
    if (glms_vec3_min(weights) >= -TOLERANCE && t >= ray->start && t < best->distance) {
        *best = (Candidate){triangle, weights, t};
    }
}

static void raycast_node(const MeshBvh *bvh, Node node, const Submesh *submesh, const Ray *ray,
                         Candidate *best) {
    int first = MAX(node.first, submesh->first_triangle);
    int end = MIN(node.first + node.count, submesh->first_triangle + submesh->triangle_count);
    if (first >= end || !ray_intersects_box(ray, bvh->boxes[node.index], best->distance)) {
        return;
    }
    if (node.count > LEAF_TRIANGLES) {
        raycast_node(bvh, get_child(node, 0), submesh, ray, best);
        raycast_node(bvh, get_child(node, 1), submesh, ray, best);
        return;
    }
    for (int triangle = first; triangle < end; triangle++) {
        raycast_triangle(bvh->mesh, triangle, ray, best);
    }
}

bool mesh_bvh_raycast(const MeshBvh *bvh, Submesh submesh, const Ray *ray, MeshPoint *hit) {
    Candidate best = {.triangle = -1, .distance = ray->end};
    raycast_node(bvh, get_root(bvh), &submesh, ray, &best);
    if (best.triangle >= 0) {
        *hit = interpolate_point(bvh->mesh, &best);
    }
    return best.triangle >= 0;
}

// Nearest points

static float compute_squared_distance(Box box, vec3s point) {
    return glms_vec3_distance2(point,
                               glms_vec3_minv(glms_vec3_maxv(point, box.minimum), box.maximum));
}

// `corners` are relative to the query point.
static void test_candidate(int triangle, const vec3s *corners, vec3s weights, Candidate *best) {
    vec3s offset = {};
    for (int i = 0; i < 3; i++) {
        offset = glms_vec3_muladds(corners[i], weights.raw[i], offset);
    }
    if (glms_vec3_min(weights) >= 0 && glms_vec3_norm2(offset) < best->distance) {
        *best = (Candidate){triangle, weights, glms_vec3_norm2(offset)};
    }
}

// The nearest point is the projection of `point` onto the triangle's plane, or else on an edge.
static void find_nearest_on_triangle(const Mesh *mesh, int triangle, vec3s point, Candidate *best) {
    vec3s corners[3];
    get_corner_positions(mesh, triangle, corners);
    for (int i = 0; i < 3; i++) {
        corners[i] = glms_vec3_sub(corners[i], point);
    }
    vec3s normal = glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]),
                                   glms_vec3_sub(corners[2], corners[0]));
    vec3s areas;
    for (int i = 0; i < 3; i++) {
        int from = (i + 1) % 3;
        int to = (i + 2) % 3;
        vec3s edge = glms_vec3_sub(corners[to], corners[from]);
        areas.raw[i] = glms_vec3_dot(glms_vec3_cross(corners[from], edge), normal);
        vec3s on_edge = {};
        on_edge.raw[to] = glm_clamp_zo(-glms_vec3_dot(corners[from], edge) / glms_vec3_norm2(edge));
        on_edge.raw[from] = 1 - on_edge.raw[to];
        test_candidate(triangle, corners, on_edge, best);
    }
    test_candidate(triangle, corners, glms_vec3_divs(areas, glms_vec3_hadd(areas)), best);
}

static void find_nearest_in_node(const MeshBvh *bvh, Node node, vec3s point, Candidate *best) {
    if (node.count <= LEAF_TRIANGLES) {
        for (int i = 0; i < node.count; i++) {
            find_nearest_on_triangle(bvh->mesh, node.first + i, point, best);
        }
        return;
    }
    float distances[2];
    for (int side = 0; side < 2; side++) {
        distances[side] = compute_squared_distance(bvh->boxes[get_child(node, side).index], point);
    }
    int nearer = distances[1] < distances[0];
    for (int i = 0; i < 2; i++) {
        if (distances[nearer ^ i] < best->distance) {
            find_nearest_in_node(bvh, get_child(node, nearer ^ i), point, best);
        }
    }
}

MeshPoint mesh_bvh_find_nearest(const MeshBvh *bvh, vec3s point) {
    Candidate best = {.weights = {{1, 0, 0}}, .distance = INFINITY};
    find_nearest_in_node(bvh, get_root(bvh), point, &best);
    return interpolate_point(bvh->mesh, &best);
}

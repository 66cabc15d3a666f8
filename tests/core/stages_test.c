// The tessellator's invariants on random factors, and the generating stages under the sanitizers.
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "base/hash.h"
#include "caps.h"
#include "pond.h"
#include "soft/stages/tessellator.h"

constexpr int SEED_COUNT = 300;

// A quarter of the factors are 1, and every tenth seed reaches past the maximum.
static float generate_factor(int seed, int index) {
    uint64_t bits = hash_number(hash_string((uint64_t)seed, "factor"), (uint64_t)index) >> 20;
    return bits % 4 ? 0.5F + (float)(bits / 4 % 1000) / 1000 * (seed % 10 ? 8 : 70) : 1;
}

static double compute_area(const TessellationPattern *pattern, const uint16_t corners[3]) {
    const float *a = pattern->points[corners[0]];
    const float *b = pattern->points[corners[1]];
    const float *c = pattern->points[corners[2]];
    return ((double)(b[0] - a[0]) * (c[1] - a[1]) - (double)(c[0] - a[0]) * (b[1] - a[1])) / 2;
}

// An inner edge occurs once in each direction, so only the boundary's edges remain in the sums.
static void check_triangles(const TessellationPattern *pattern, int boundary_count,
                            double expected_area) {
    int64_t *neighbor_sums = memory_alloc(MAX_DOMAIN_POINTS, sizeof *neighbor_sums);
    double area = 0;
    for (int i = 0; i < pattern->index_count; i += 3) {
        const uint16_t *corners = &pattern->indices[i];
        area += compute_area(pattern, corners);
        assert_true(compute_area(pattern, corners) > -1e-4);
        for (int corner = 0; corner < 3; corner++) {
            neighbor_sums[corners[corner]] += corners[(corner + 1) % 3] - corners[(corner + 2) % 3];
        }
    }
    assert_true(fabs(area - expected_area) < 1e-9);
    for (int i = 0; i < pattern->point_count; i++) {
        int expected = (i + 1) % boundary_count - (i + boundary_count - 1) % boundary_count;
        assert_int_equal(neighbor_sums[i], i < boundary_count ? expected : 0);
    }
    free(neighbor_sums);
}

static void covers_its_domain_without_cracks([[maybe_unused]] void **state) {
    TessellationPattern *pattern = memory_alloc(1, sizeof *pattern);
    for (int seed = 0; seed < SEED_COUNT; seed++) {
        IrTessellation mode = {(IrDomain)(seed / 10 % 2), (IrPartitioning)(seed % 3), 3};
        float factors[6];
        for (int i = 0; i < COUNT_OF(factors); i++) {
            factors[i] = generate_factor(seed, i);
        }
        PatchPartitions partitions = partition_patch(&mode, factors);
        tessellate_patch(&mode, &partitions, pattern);
        PatternSize size = measure_pattern(&mode, &partitions);
        assert_int_equal(pattern->point_count, size.point_count);
        assert_int_equal(pattern->index_count, 3 * size.primitive_count);

        int boundary_count = 0;
        for (int edge = 0; edge < 4; edge++) {
            boundary_count += partitions.edges[edge].segment_count;
        }
        check_triangles(pattern, boundary_count, mode.domain == IR_DOMAIN_QUAD ? 1 : 0.5);

        // A neighbour traverses the first edge backwards, and must find the same points.
        int count = partitions.edges[0].segment_count;
        for (int i = 0; i <= count; i++) {
            assert_true(pattern->points[i][1] == 1 - pattern->points[count - i][1]);
        }
    }
    free(pattern);
}

// Outlines each tessellated triangle. The outlines are closer than a pixel, so they fill the quad.
static const char SHADER[] =
    "Shader \"T\" { SubShader { Pass { CGPROGRAM\n"
    "#pragma vertex vert\n#pragma hull hull\n#pragma domain domain\n#pragma geometry geom\n"
    "#pragma fragment frag\n"
    "struct V { float4 pos : SV_POSITION; float level : LEVEL; };\n"
    "struct F { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };\n"
    "V vert(float4 v : POSITION) { V o = {UnityObjectToClipPos(v), 0.2}; return o; }\n"
    "F factors() { return (F)64; }\n"
    "[domain(\"tri\")] [partitioning(\"integer\")] [outputtopology(\"triangle_cw\")]\n"
    "[outputcontrolpoints(3)] [patchconstantfunc(\"factors\")]\n"
    "V hull(InputPatch<V, 3> p, uint i : SV_OutputControlPointID) { return p[i]; }\n"
    "[domain(\"tri\")] V domain(OutputPatch<V, 3> p, float3 at : SV_DomainLocation) {\n"
    "  V o = {p[0].pos * at.x + p[1].pos * at.y + p[2].pos * at.z, p[2].level}; return o; }\n"
    "[maxvertexcount(4)] void geom(triangle V p[3], uint id : SV_PrimitiveID,\n"
    "                              inout LineStream<V> stream) {\n"
    "  for (uint i = 0; i < 4 + id * 9; i++) stream.Append(p[i % 3]); }\n"
    "float4 frag(V i) : SV_Target { return i.level; }\nENDCG } } }";

static const char PRESET[] =
    "{\"materials\": {\"m\": {\"shader\": \"a.shader\"}}, \"camera\": {\"position\": [0, 0, -1]},"
    "\"objects\": [{\"mesh\": \"quad\", \"material\": \"m\", \"instances\": 2}], \"lights\": []}";

static void draws_through_every_stage([[maybe_unused]] void **state) {
    Pond *pond = pond_create();
    pond_put_file(pond, "p.json", PRESET, strlen(PRESET));
    pond_put_file(pond, "a.shader", SHADER, strlen(SHADER));
    assert_true(pond_load(pond, "p.json", nullptr));
    for (int size = 7; size <= 9; size++) {
        uint8_t rgba[9 * 9][4];
        assert_true(pond_render(pond, &(PondFrame){.width = size, .height = size}, rgba[0]));
        assert_int_equal(rgba[size / 2 * size + size / 2][0], 51);
    }
    pond_destroy(pond);
}

int main() {
    cap_time_and_memory();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(covers_its_domain_without_cracks),
        cmocka_unit_test(draws_through_every_stage),
    };
    return cmocka_run_group_tests_name("stages", tests, nullptr, nullptr);
}

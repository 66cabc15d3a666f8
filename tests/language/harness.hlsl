// What every case is compiled with; cases.ts describes the format. The image is 16 by 8. Its upper
// half gives each lane's result, and its lower half a hash of every value that the lane checked.

static int LANE; // 0 to 63: rows of 16, from the bottom left
static bool harnessShowsResult;
static bool harnessIsRunning;
static int harnessFailedLine;
static int harnessChecks;
static uint harnessHash;

// R(x) is x. One build lets the compiler see that, and the other leaves it to run time.
#ifdef FOLDS
#define R(x) (x)
#else
#define R(x) (harnessIsRunning ? (x) : 0)
#endif

void harnessRecord(bool holds, uint4 bits, int lineNumber) {
    harnessFailedLine = holds || harnessFailedLine != 0 ? harnessFailedLine : lineNumber;
    harnessHash = harnessHash * 31 + dot(bits, uint4(1, 257, 65599, 16777619));
    harnessChecks++;
}

#define HARNESS_TYPE(T, code, widened)                                                            \
    void harnessExpect(T actual, T expected, int lineNumber) {                                          \
        harnessRecord(all(actual == expected), widened, lineNumber);                                      \
    }                                                                                             \
    int harnessTypeOf(T value) { return code; }

#define HARNESS_BASE(T, code, bits)                                                               \
    HARNESS_TYPE(T, code + 1, bits(actual).xxxx)                                                  \
    HARNESS_TYPE(T##2, code + 2, bits(actual).xyyy)                                               \
    HARNESS_TYPE(T##3, code + 3, bits(actual).xyzz)                                               \
    HARNESS_TYPE(T##4, code + 4, bits(actual))

HARNESS_BASE(float, 10, asuint)
HARNESS_BASE(int, 20, asuint)
HARNESS_BASE(uint, 30, asuint)
#define BOOL_BITS(x) asuint((x) ? 1 : 0)
HARNESS_BASE(bool, 40, BOOL_BITS)

#define HARNESS_NEAR(T, widen)                                                                    \
    void harnessNear(T actual, T expected, float tolerance, int lineNumber) {                           \
        harnessRecord(all(abs(actual - expected) <= tolerance), asuint(actual).widen, lineNumber);        \
    }

HARNESS_NEAR(float, xxxx)
HARNESS_NEAR(float2, xyyy)
HARNESS_NEAR(float3, xyzz)
HARNESS_NEAR(float4, xyzw)

#define EXPECT(actual, expected) harnessExpect(actual, expected, __LINE__)
#define NEAR(actual, expected, tolerance) harnessNear(actual, expected, tolerance, __LINE__)
#define HAS_TYPE(value, T) EXPECT(harnessTypeOf(value), harnessTypeOf((T)0))

void beginTest(float2 uv) {
    int2 cell = uv * float2(16, 8);
    LANE = cell.y % 4 * 16 + cell.x;
    harnessShowsResult = cell.y >= 4;
    harnessIsRunning = uv.x >= 0;
}

float4 getTestResult() {
    uint3 bytes = harnessShowsResult
                      ? uint3(harnessFailedLine, harnessFailedLine >> 8, harnessChecks > 0)
                      : (harnessHash ^ (harnessHash >> 24)) >> uint3(0, 8, 16);
    return float4((bytes & 255) / 255.0, 1);
}

float4 _Time; // rejected: redefinition '_Time'
float3 UnityObjectToWorldDirection(float3 direction) { return direction; }
const const float _Twice; // rejected: modifier repeated
row_major float4 _Row; // rejected: modifier only a matrix
unorm int _Normalized; // rejected: modifier floating-point
unsigned float _Unsigned; // rejected: modifier only an int
static uniform float both; // rejected: modifier static and uniform
out float _Output; // rejected: modifier only a parameter
[HideInInspector] float _Hidden; // rejected: attribute Properties block
typedef float Unsized[]; // rejected: type needs a length
struct { float a; }; // rejected: syntax declares nothing
struct A { float a; };
struct B { float b; };
struct C : A, B { float c; }; // rejected: type only one struct
float late(float a = 1, float b) { return a + b; } // rejected: type 'b' follows
void fixedOutput(out const float x) {} // rejected: modifier cannot be const
void nothing() {}
void forward() { return nothing(); } // rejected: type void function

void test() {
    uniform float local = 1; // rejected: modifier outside the function
    const float constant; // rejected: never-set initial value
    [branch] [flatten] if (LANE) {} // rejected: attribute [flatten]
    [loop] [unroll] for (int i = 0; i < 2; i++) {} // rejected: attribute [loop]
    [call(1,)] if (LANE) {} // rejected: syntax expected an expression
    float half = 0.5; // a local may hide a scalar type
    EXPECT(half + local, 1.5);
}

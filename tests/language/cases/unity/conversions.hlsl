struct Pair { float a; float b; };
Texture2D _Grid;
void setOne(out float x) { x = 1; }

void test() {
    float2 numbers = float2(1, 2);
    Pair pair = numbers; // rejected: type float2 to Pair
    Pair cast = (Pair)numbers;
    float array[2] = cast;
    int integers[2] = array; // rejected: type float[2] to int[2]
    EXPECT(pair.b + integers[1], 4);

    float five[5] = {1, 2, 3, 4, 5};
    float2x2 square = (float2x2)five; // rejected: type constructor
    EXPECT(dot(square, square), 30); // rejected: no-overload takes vectors
    transpose(numbers); // rejected: no-overload takes a matrix
    max(square, float4(1, 2, 3, 4)); // rejected: no-overload with a vector
    asint(true); // rejected: no-overload bool
    numbers > 0 ? float3(1, 2, 3) : 0; // rejected: type same dimensions
    numbers.x[0]; // rejected: type cannot index
    setOne(numbers); // rejected: type same size
    _Grid[int3(0, 0, 0)]; // rejected: type int2
    _Grid.Load(0, int2(-8, 7));
    _Grid.Load(0, int2(0, 8)); // rejected: out-of-range -8 to 7
    DeviceMemoryBarrier();
    GroupMemoryBarrier(); // rejected: wrong-stage compute shader
}

void test() {
    vec3 color = 0; // error: glsl-spelling float3
    float a = mix(0, 1, 0.5); // error: glsl-spelling lerp
    float b = fract(a); // error: glsl-spelling frac
    float c = mod(a, b); // error: glsl-spelling floor
    float d = iTime; // error: glsl-spelling _Time.y
    float3 e = float3(1); // rejected: glsl-spelling (float3)value
    float3 f = (float3x3)1 * e; // error: type mul()
    float g = atan(a, b); // error: glsl-spelling atan2
    float h = texture2D(a, b); // error: glsl-spelling tex2D
}

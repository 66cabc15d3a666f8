// The shape and the colour of the meadow, which the ground and the grass share.

float GroundHeight(float2 p)
{
    return 0.22 * sin(p.x * 0.62 + 2.4) * cos(p.y * 0.5 - 0.3) + 0.08 * sin(p.x * 1.3 + p.y * 0.9);
}

// Varies slowly from 0 to 1: lush to dry.
float Dryness(float2 p)
{
    return 0.5 + 0.3 * sin(p.x * 1.1 + 2 * sin(p.y * 0.7)) + 0.2 * sin(p.y * 2.3 - p.x * 1.7);
}

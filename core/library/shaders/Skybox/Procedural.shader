// Single Rayleigh and Mie scattering in a spherical atmosphere (O'Neil, "Accurate Atmospheric
// Scattering", GPU Gems 2, chapter 16), with the constants and sample counts that give Unity's sky.
// The scattering is evaluated per vertex, and only the sun per pixel. Lengths are in planet radii.
Shader "Skybox/Procedural" {
    Properties {
        [KeywordEnum(None, Simple, High Quality)] _SunDisk ("Sun", Int) = 2
        _SunSize ("Sun Size", Range(0, 1)) = 0.04
        _SunSizeConvergence ("Sun Size Convergence", Range(1, 10)) = 5
        _AtmosphereThickness ("Atmosphere Thickness", Range(0, 5)) = 1
        _SkyTint ("Sky Tint", Color) = (0.5, 0.5, 0.5, 1)
        _GroundColor ("Ground", Color) = (0.369, 0.349, 0.341, 1)
        _Exposure ("Exposure", Range(0, 8)) = 1.3
    }
    SubShader {
        Tags { "Queue" = "Background" "RenderType" = "Background" "PreviewType" = "Skybox" }
        Cull Off
        ZWrite Off
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_local _SUNDISK_NONE _SUNDISK_SIMPLE _SUNDISK_HIGH_QUALITY

            float _SunSize, _SunSizeConvergence, _AtmosphereThickness, _Exposure;
            float3 _SkyTint, _GroundColor, _LightColor0;
            // 1 in a baked cube map. That has no sun, which specular highlights already show.
            float _PondIsBaking;

            static const float ATMOSPHERE_HEIGHT = 0.025;
            static const float SCALE_HEIGHT = 0.25; // as a fraction of the atmosphere's height
            static const float EYE_HEIGHT = 0.0001;
            static const float SUN_IRRADIANCE = 20;
            static const float MIE = 0.001;
            static const float MIE_ANISOTROPY = 0.99;
            static const float HORIZON_WIDTH = 0.02; // of the blend from sky to ground

            struct Radiance {
                float3 color;
                float3 sun; // before the shape of the disc is applied
            };

            // The Rayleigh coefficient of each channel. The tint shifts its wavelength by up to 150 nm.
            float3 GetRayleigh() {
                #ifdef UNITY_COLORSPACE_GAMMA
                float3 tint = _SkyTint;
                #else
                float3 tint = pow(_SkyTint, 1 / 2.2);
                #endif
                float3 micrometres = float3(0.65, 0.57, 0.475) + 0.3 * (0.5 - tint);
                return 0.0025 * pow(_AtmosphereThickness, 2.5) / pow(micrometres, 4);
            }

            float GetDensity(float radius) {
                return exp((1 - radius) / (ATMOSPHERE_HEIGHT * SCALE_HEIGHT));
            }

            // O'Neil's fit of the optical depth from the ground to space.
            float GetOpticalDepth(float cosZenith) {
                float x = 1 - cosZenith;
                return SCALE_HEIGHT * exp((((5.25 * x - 6.8) * x + 3.83) * x + 0.459) * x - 0.00287);
            }

            float3 GetTransmittance(float opticalDepth) {
                return exp(-4 * 3.14159265 * (GetRayleigh() + MIE) * clamp(opticalDepth, 0, 50));
            }

            float3 GetRayPoint(float3 ray, float distance) {
                return float3(0, 1 + EYE_HEIGHT, 0) + distance * ray;
            }

            // The sunlight that one half of a ray scatters, per unit of scattering coefficient.
            float3 IntegrateHalf(float3 transmittance, float density, float rayLength) {
                return transmittance * (SUN_IRRADIANCE * density * rayLength / (2 * ATMOSPHERE_HEIGHT));
            }

            float3 IntegrateSky(float3 ray, float3 sun) {
                float outerRadius = 1 + ATMOSPHERE_HEIGHT;
                float rayLength = sqrt(outerRadius * outerRadius - 1 + ray.y * ray.y) - ray.y;
                float eyeToSpace = GetDensity(1 + EYE_HEIGHT) * GetOpticalDepth(ray.y);
                float3 sum = 0;
                for (int i = 0; i < 2; i++) {
                    float3 position = GetRayPoint(ray, rayLength * (0.25 + 0.5 * i));
                    float radius = length(position);
                    float density = GetDensity(radius);
                    float toSun = GetOpticalDepth(dot(position, sun) / radius);
                    float toSpace = GetOpticalDepth(dot(position, ray) / radius);
                    float3 transmittance = GetTransmittance(eyeToSpace + density * (toSun - toSpace));
                    sum += IntegrateHalf(transmittance, density, rayLength);
                }
                return sum;
            }

            // The ray ends on the ground. Only its nearer half is sampled.
            float3 IntegrateHaze(float3 ray, float3 sun, out float3 transmittance) {
                float rayLength = EYE_HEIGHT / max(-ray.y, 0.001);
                float3 ground = GetRayPoint(ray, rayLength);
                float density = GetDensity(length(GetRayPoint(ray, rayLength / 4)));
                float pastEye = GetOpticalDepth(-dot(ground, ray));
                float beyondEye = pastEye * exp(-EYE_HEIGHT / SCALE_HEIGHT);
                float toSun = GetOpticalDepth(dot(ground, sun));
                transmittance = GetTransmittance(density * (toSun + pastEye) - beyondEye);
                return IntegrateHalf(transmittance, density, rayLength);
            }

            float3 GetSunColor(float3 scattered) {
                float3 light = _LightColor0 / clamp(length(_LightColor0), 0.25, 1) * (1 - _PondIsBaking);
                #ifdef _SUNDISK_SIMPLE
                return 27 * saturate(400 * SUN_IRRADIANCE * scattered) * light;
                #else
                return 15 * saturate(scattered) * light;
                #endif
            }

            Radiance GetRadiance(float3 ray, float3 sun) {
                float cosSun = dot(ray, sun);
                float rayleighPhase = 0.75 * (1 + cosSun * cosSun);
                Radiance radiance;
                if (ray.y >= 0) {
                    float3 light = IntegrateSky(ray, sun);
                    radiance.color = light * GetRayleigh() * rayleighPhase;
                    radiance.sun = GetSunColor(light * MIE);
                } else {
                    #ifdef UNITY_COLORSPACE_GAMMA
                    float3 albedo = _GroundColor * _GroundColor;
                    #else
                    float3 albedo = _GroundColor;
                    #endif
                    float3 transmittance;
                    float3 haze = IntegrateHaze(ray, sun, transmittance) * (GetRayleigh() + MIE);
                    radiance.color = lerp(haze * rayleighPhase, haze + albedo * transmittance,
                                          saturate(-ray.y / HORIZON_WIDTH));
                    radiance.sun = 0;
                }
                radiance.color *= _Exposure;
                return radiance;
            }

            // The Cornette-Shanks phase function, with _SunSize setting its falloff.
            float GetMiePhase(float cosine) {
                const float g = MIE_ANISOTROPY;
                float falloff = pow(1 + g * g - 2 * g * cosine, 10 * pow(_SunSize, 0.65));
                return 1.5 * (1 - g * g) / (2 + g * g) * (1 + cosine * cosine) / max(falloff, 1e-4);
            }

            float GetSunShape(float3 ray, float3 sun) {
                #if defined(_SUNDISK_NONE)
                return 0;
                #elif defined(_SUNDISK_SIMPLE)
                float disc = smoothstep(_SunSize, 0, distance(ray, sun));
                return disc * disc;
                #else
                // Away from the sun the phase is constant to well within one 8-bit step.
                float shape = GetMiePhase(0);
                float cosine = dot(normalize(ray), sun);
                [branch] if (cosine > pow(0.25, 1 / _SunSizeConvergence)) {
                    shape = GetMiePhase(pow(min(cosine, 1), _SunSizeConvergence));
                }
                return shape;
                #endif
            }

            struct Varyings {
                float4 position : SV_POSITION;
                float3 ray : TEXCOORD0;
                float3 color : TEXCOORD1;
                float3 sun : TEXCOORD2;
            };

            Varyings vert(float4 vertex : POSITION) {
                Varyings output;
                output.position = UnityObjectToClipPos(vertex);
                output.ray = normalize(mul((float3x3)unity_ObjectToWorld, vertex.xyz));
                Radiance radiance = GetRadiance(output.ray, _WorldSpaceLightPos0.xyz);
                output.color = radiance.color;
                output.sun = radiance.sun;
                return output;
            }

            float4 frag(Varyings input) : SV_Target {
                float shape = GetSunShape(input.ray, _WorldSpaceLightPos0.xyz);
                float3 color = input.color + input.sun * (input.ray.y > 0 ? shape : 0);
                #ifdef UNITY_COLORSPACE_GAMMA
                color = sqrt(color);
                #endif
                return float4(color, 1);
            }
            ENDCG
        }
    }
}

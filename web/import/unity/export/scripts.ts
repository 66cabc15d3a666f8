// The two C# scripts that reproduce a preset's post steps and ripples in Unity. Both are fixed
// text, and take the preset's values through their serialized fields.

export const IMAGE_EFFECT_SCRIPT = `using UnityEngine;

// Draws the camera's image through one material.
[ExecuteAlways, RequireComponent(typeof(Camera))]
public class ShaderpondImageEffect : MonoBehaviour
{
    public Material material;
    public int pass = -1;

    void OnEnable()
    {
        GetComponent<Camera>().depthTextureMode |= DepthTextureMode.Depth | DepthTextureMode.DepthNormals;
    }

    void OnRenderImage(RenderTexture source, RenderTexture destination)
    {
        Graphics.Blit(source, destination, material, pass);
    }
}
`;

export const RIPPLE_EMITTER_SCRIPT = `using System.Collections.Generic;
using UnityEngine;

// Turns clicks on mesh colliders into the uniforms of Ripples.cginc, and into _HitU, _HitV, _HitX,
// _HitY, _HitZ, _R and _A. It reads the mouse through the Input Manager.
[RequireComponent(typeof(Camera))]
public class ShaderpondRipples : MonoBehaviour
{
    const int Limit = 32;

    public float speed = 1;
    public float startRadius = 0.5f;
    public float maxRadius = 5;
    public float amplitude = 0.01f;

    struct Ripple
    {
        public Renderer target;
        public Vector3 world, local;
        public Vector2 uv;
        public float startTime;
    }

    // Newest first.
    readonly List<Ripple> ripples = new List<Ripple>();
    readonly HashSet<Renderer> targets = new HashSet<Renderer>();

    float GetRadius(Ripple ripple) => startRadius + speed * (Time.time - ripple.startTime);
    float GetAmplitude(Ripple ripple) => amplitude * Mathf.Max(1 - GetRadius(ripple) / maxRadius, 0);
    Vector4 WithRadius(Vector3 point, Ripple ripple) => new Vector4(point.x, point.y, point.z, GetRadius(ripple));

    void Update()
    {
        if (Input.GetMouseButtonDown(0)) AddRipple(GetComponent<Camera>().ScreenPointToRay(Input.mousePosition));
        ripples.RemoveAll(ripple => GetRadius(ripple) >= maxRadius);
        if (ripples.Count > Limit) ripples.RemoveRange(Limit, ripples.Count - Limit);

        var world = new Vector4[Limit];
        var amplitudes = new float[Limit];
        for (int i = 0; i < ripples.Count; i++)
        {
            world[i] = WithRadius(ripples[i].world, ripples[i]);
            amplitudes[i] = GetAmplitude(ripples[i]);
        }
        Shader.SetGlobalInt("_RippleCount", ripples.Count);
        Shader.SetGlobalVectorArray("_RippleWorld", world);
        Shader.SetGlobalFloatArray("_RippleAmplitude", amplitudes);
        foreach (Renderer target in targets) UpdateTarget(target);
    }

    void AddRipple(Ray ray)
    {
        if (!Physics.Raycast(ray, out RaycastHit hit) || !hit.collider.TryGetComponent(out Renderer target)) return;
        Vector3 local = target.transform.InverseTransformPoint(hit.point);
        ripples.Insert(0, new Ripple { target = target, world = hit.point, local = local, uv = hit.textureCoord, startTime = Time.time });
        targets.Add(target);
    }

    void UpdateTarget(Renderer target)
    {
        List<Ripple> own = ripples.FindAll(ripple => ripple.target == target);
        var inObject = new Vector4[Limit];
        var inUV = new Vector4[Limit];
        for (int i = 0; i < own.Count; i++)
        {
            inObject[i] = WithRadius(own[i].local, own[i]);
            inUV[i] = new Vector4(own[i].uv.x, own[i].uv.y, GetRadius(own[i]), GetAmplitude(own[i]));
        }
        var block = new MaterialPropertyBlock();
        target.GetPropertyBlock(block);
        block.SetInt("_RippleOwnCount", own.Count);
        block.SetVectorArray("_RippleObject", inObject);
        block.SetVectorArray("_RippleUV", inUV);
        block.SetFloat("_A", own.Count > 0 ? GetAmplitude(own[0]) : 0);
        if (own.Count > 0)
        {
            block.SetFloat("_HitU", own[0].uv.x);
            block.SetFloat("_HitV", own[0].uv.y);
            block.SetFloat("_HitX", own[0].world.x);
            block.SetFloat("_HitY", own[0].world.y);
            block.SetFloat("_HitZ", own[0].world.z);
            block.SetFloat("_R", GetRadius(own[0]));
        }
        target.SetPropertyBlock(block);
    }
}
`;

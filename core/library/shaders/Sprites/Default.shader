// A tinted, transparent image, visible from both sides.
Shader "Sprites/Default" {
    Properties {
        _MainTex ("Sprite Texture", 2D) = "white" {}
        _Color ("Tint", Color) = (1, 1, 1, 1)
        [Toggle(PIXELSNAP_ON)] PixelSnap ("Pixel Snap", Float) = 0
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Pass {
            Cull Off
            ZWrite Off
            Blend One OneMinusSrcAlpha
            CGPROGRAM
            #pragma vertex SpriteVert
            #pragma fragment SpriteFrag
            #pragma multi_compile_local _ PIXELSNAP_ON
            #include "UnitySprites.cginc"
            ENDCG
        }
    }
}

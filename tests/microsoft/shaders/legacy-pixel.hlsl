// Pixel shaders of models 2 and 3.
// fxc: arithmetic ps_2_0 ps_2_a ps_2_b ps_2_sw ps_3_0 ps_3_sw
// fxc: transcendental ps_2_0 ps_2_a ps_3_0
// fxc: textures ps_2_0 ps_2_b ps_3_0
// fxc: gradients ps_2_a ps_3_0
// fxc: outputs ps_2_0 ps_3_0
// fxc: flow ps_3_0 ps_3_sw
// fxc: predicated ps_2_a ps_3_0
// fxc: system_values ps_3_0
// fxc: indexed_constants ps_2_b ps_3_0

sampler1D ramp;
sampler2D image : register(s3);
sampler2D layers[2];
sampler3D volume;
samplerCUBE environment;
float4 tint : register(c7);
float4 bias;
float4 weights[5];
float3x3 rotation;
int tap_count;
bool is_blurred;

float4 arithmetic(float4 c : COLOR0, float4 t : TEXCOORD0, half3 n : TEXCOORD1) : COLOR {
    half3 normal = normalize(n);
    float4 result = lerp(c, t, tint) + (t >= 0 ? c : bias) + abs(t) * frac(t);
    result.xyz += cross(normal, t.xyz) + mul(normal, rotation);
    result.w += dot(t.xy, c.xy) + dot(t, c) + smoothstep(0, 2, t.x);
    return saturate(min(result, t) - max(c, t.wzyx));
}

float4 transcendental(float4 t : TEXCOORD0) : COLOR {
    return float4(sin(t.x), exp(t.y) + log10(t.z), pow(abs(t.x), t.w) / t.z,
                  rsqrt(t.w) + trunc(t.x) + sign(t.y));
}

float4 textures(float4 t : TEXCOORD0, float4 u : TEXCOORD1_centroid) : COLOR {
    float4 color = tex1D(ramp, t.x) + tex2D(image, u.xy) + tex3D(volume, t.xyz);
    clip(color.a - 0.5);
    color += tex2Dproj(layers[0], t) + tex2Dbias(layers[1], u) + texCUBE(environment, color.xyz);
    if (color.r > 2)
        discard;
    return color + texCUBEproj(environment, t) + tex3Dbias(volume, t) + tex3Dproj(volume, u);
}

float4 gradients(float4 t : TEXCOORD0) : COLOR {
    return tex2Dgrad(image, t.xy, ddx(t.zw), ddy(t.zw)) + fwidth(t) +
           texCUBEgrad(environment, t.xyz, t.yzw, t.zwx) + tex3D(volume, t.xyz, t.yzw, t.wzy);
}

void outputs(float4 t : TEXCOORD7, half4 c : COLOR1, out half4 colors[4] : COLOR,
             out float depth : DEPTH) {
    [unroll] for (int i = 0; i < 4; i++)
        colors[i] = t * i + c;
    depth = t.z / t.w;
}

float4 predicated(float4 t : TEXCOORD0) : COLOR {
    [predicate] if (t.x > t.y)
        t = t.yzwx * tint;
    else
        t += tint;
    return t;
}

float4 indexed_constants(float4 t : TEXCOORD0) : COLOR {
    return weights[t.x];
}

#if MODEL == 30
float4 flow(float4 t : TEXCOORD0, float4 offsets[4] : TEXCOORD1) : COLOR {
    float4 sum = 0;
    [branch] if (is_blurred) {
        for (int i = 0; i < tap_count; i++)
            sum += tex2Dlod(image, t + sum);
    }
    [loop] for (int j = 0; j < 4; j++) {
        sum += tex2Dlod(image, offsets[j]);
        if (sum.a > 3)
            break;
    }
    [loop] do {
        [branch] if (sum.x != t.x)
            sum *= texCUBElod(environment, sum);
        else
            clip(sum);
    } while (sum.y <= t.y);
    return sum;
}

float4 system_values(float2 position : VPOS, float face : VFACE, centroid float3 n : NORMAL,
                     float fog : FOG, float4 b : BINORMAL2, float4 c : COLOR5) : COLOR {
    return float4(position, face > 0 ? n.x : fog, face * n.y) + b + c;
}
#endif

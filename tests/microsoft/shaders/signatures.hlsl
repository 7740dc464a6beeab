// The system values, interpolation modes and packing of vertex and pixel shaders.
// fxc: vertex_values vs_4_0 vs_5_0
// fxc: vertex_layer vs_5_0
// fxc: no_outputs vs_4_0
// fxc: pixel_values ps_4_0 ps_4_1 ps_5_0
// fxc: interpolation ps_4_0 ps_4_1 ps_5_0
// fxc: evaluation ps_5_0
// fxc: targets ps_4_0 ps_4_1
// fxc: depth_greater ps_5_0
// fxc: depth_less ps_5_0
// fxc: stencil_reference ps_5_0
// fxc: inner_coverage ps_5_0
// fxc: indexed_inputs ps_4_0 ps_5_0
// fxc: empty ps_4_0 ps_5_1
// fxc: solid_color ps_4_0_level_9_0

struct Packed {
    float4 position : SV_Position;
    float2 a : A;
    float b : B;
    nointerpolation uint c : C;
    nointerpolation bool d : D;
    row_major float2x3 e : E;
    float3 clip0 : SV_ClipDistance0;
    float cull : SV_CullDistance0;
    float2 clip1 : SV_ClipDistance1;
};

Packed vertex_values(float4 p : POSITION, float4x4 instance_transform : TRANSFORM,
                     uint vertex : SV_VertexID, uint instance : SV_InstanceID, float unused : U) {
    Packed o = (Packed)p.x;
    o.position = mul(p, instance_transform);
    o.c = vertex + instance;
    return o;
}

float4 vertex_layer(float4 p : P, out uint layer : SV_RenderTargetArrayIndex,
                    out uint viewport : SV_ViewportArrayIndex) : SV_Position {
    layer = p.x;
    viewport = p.y;
    return p;
}

void no_outputs(float4 p : P) {}

void empty() {}

float4 solid_color() : SV_Target {
    return float4(1, 0, 0, 1);
}

float4 pixel_values(Packed i, uint layer : SV_RenderTargetArrayIndex,
                    uint viewport : SV_ViewportArrayIndex, uint primitive : SV_PrimitiveID,
#if MODEL >= 41
                    uint sample_index : SV_SampleIndex,
#endif
#if MODEL >= 50
                    uint coverage : SV_Coverage,
#endif
                    bool is_front : SV_IsFrontFace) : SV_Target {
    float4 r = i.position + i.a.xyxy + i.b + i.c + i.d + i.e[1].xyzz + i.clip0.y + i.cull + i.clip1.y;
#if MODEL >= 41
    r += sample_index;
#endif
#if MODEL >= 50
    r += coverage;
#endif
    return is_front ? r : layer + viewport + primitive;
}

float4 interpolation(centroid float4 p : SV_Position, centroid float a : A, noperspective float b : B,
#if MODEL >= 41
                     sample float e : E, noperspective sample float f : F,
#endif
                     noperspective centroid float c : C, nointerpolation float d : D) : SV_Target {
#if MODEL >= 41
    p.xy += float2(e, f);
#endif
    return p + float4(a, b, c, d);
}

void targets(float4 a : A, out float4 first : SV_Target0, out int2 second : SV_Target1,
#if MODEL >= 41
             out uint coverage : SV_Coverage,
#endif
             out uint last : SV_Target7, out float depth : SV_Depth) {
    first = a;
    second = a.xy;
    last = a.z;
    depth = saturate(a.w);
#if MODEL >= 41
    coverage = a.x;
#endif
}

float4 indexed_inputs(float2 a[4] : A, float2 b[4] : B, nointerpolation uint i : I) : SV_Target {
    return float4(a[i], b[i + 1]);
}

#if MODEL >= 50
float4 evaluation(float4 a : A, noperspective float2 b[2] : B, nointerpolation int2 i : I) : SV_Target {
    return EvaluateAttributeCentroid(a) + EvaluateAttributeAtSample(a, i.x) +
           EvaluateAttributeSnapped(a, i) + EvaluateAttributeSnapped(b[1], int2(-8, 7)).xyxy +
           EvaluateAttributeAtSample(b[0], 2).xyxy;
}

float depth_greater(noperspective centroid float4 p : SV_Position) : SV_DepthGreaterEqual {
    return p.z + 0.1;
}

float depth_less(noperspective sample float4 p : SV_Position) : SV_DepthLessEqual {
    return p.z - 0.1;
}

uint stencil_reference(float a : A) : SV_StencilRef {
    return a;
}

float4 inner_coverage(uint coverage : SV_InnerCoverage) : SV_Target {
    return coverage;
}
#endif

// Every kind of shader resource view, and every way to read one.
// fxc: sampling ps_4_0 ps_4_1 ps_5_0 ps_5_1
// fxc: comparisons ps_4_0 ps_4_1 ps_5_0
// fxc: loads vs_4_0 ps_4_0 ps_4_1 ps_5_0
// fxc: queries ps_4_0 ps_4_1 ps_5_0
// fxc: gathers ps_4_1 ps_5_0
// fxc: sample_positions ps_4_1 ps_5_0
// fxc: element_types ps_4_0 ps_5_0
// fxc: double_elements ps_5_0
// fxc: feedback ps_5_0
// fxc: clamped_levels ps_5_0

Buffer<float4> typed_buffer;
Texture1D line_texture;
Texture1DArray line_array;
Texture2D image;
Texture2DArray image_array;
Texture3D volume;
TextureCube cube;
Texture2DMS<float4, 4> samples;
Texture2DMSArray<int2, 8> sample_array;
Texture1D<float> depth_line;
Texture2D<float> depths;
Texture2DArray<float> depth_array;
TextureCube<float> depth_cube;
SamplerState filter;
SamplerComparisonState comparison;
#if MODEL >= 41
TextureCubeArray cube_array;
TextureCubeArray<float> depth_cube_array;
Texture2DMS<float> unsized_samples;
#endif

float4 sampling(float4 t : T) : SV_Target {
    float4 r = line_texture.Sample(filter, t.x, -8) + line_array.SampleLevel(filter, t.xy, t.z, 7);
    r += image.Sample(filter, t.xy, int2(1, -1)) + image_array.SampleBias(filter, t.xyz, t.w);
    r += volume.SampleGrad(filter, t.xyz, t.yzw, t.zwx, int3(1, 2, 3)) + cube.Sample(filter, t.xyz);
    r += cube.SampleGrad(filter, t.xyz, t.yzw, t.zwx) + line_array.SampleGrad(filter, t.xy, t.z, t.w);
#if MODEL >= 41
    r += cube_array.SampleLevel(filter, t, 2) + image.CalculateLevelOfDetail(filter, t.xy);
    r += cube.CalculateLevelOfDetailUnclamped(filter, t.xyz);
#endif
    return r;
}

float4 comparisons(float4 t : T) : SV_Target {
    float r = depths.SampleCmp(comparison, t.xy, t.z, int2(2, 3));
    r += depths.SampleCmpLevelZero(comparison, t.xy, 0.5) + depth_line.SampleCmp(comparison, t.x, t.y);
    r += depth_cube.SampleCmp(comparison, t.xyz, t.w);
#if MODEL >= 41
    r += depth_array.SampleCmpLevelZero(comparison, t.xyz, t.w);
    r += depth_cube_array.SampleCmp(comparison, t, r);
#endif
    return r;
}

#if STAGE_VS
#define RESULT SV_Position
#else
#define RESULT SV_Target
#endif

float4 loads(nointerpolation int4 i : I) : RESULT {
    float4 r = typed_buffer[i.x] + line_texture.Load(i.xy, 1) + line_array.Load(i.xyz);
    r += image.mips[i.z][i.xy] + image_array.Load(i, int2(-1, 2)) + volume[i.xyz];
#if STAGE_PS
    r += samples.Load(i.xy, 3, int2(1, 1)) + sample_array.sample[2][i.xyz].xyxy;
#endif
#if MODEL >= 41
    r += unsized_samples.Load(i.xy, i.z);
#endif
    return r;
}

float4 queries(nointerpolation uint level : L) : SV_Target {
    uint4 a, b, c;
    float4 d, e;
    line_texture.GetDimensions(level, a.x, a.y);
    line_array.GetDimensions(a.z, a.w);
    image_array.GetDimensions(level, b.x, b.y, b.z, b.w);
    volume.GetDimensions(1, d.x, d.y, d.z, d.w);
    cube.GetDimensions(e.x, e.y);
    image.GetDimensions(e.z, e.w);
    c = 0;
#if MODEL >= 41
    sample_array.GetDimensions(c.x, c.y, c.z, c.w);
    cube_array.GetDimensions(b.x, b.y, b.z);
#endif
#if MODEL >= 50
    typed_buffer.GetDimensions(c.x);
#endif
    return a + b + c + d + 1 / e;
}

Texture2D<unorm float4> unorm_image;
Texture2D<snorm float2> snorm_image;
Texture2D<int3> int_image;
Texture2D<uint> uint_image;
Texture2D<half4> half_image;
Texture2D<min16int2> short_image;
Buffer<bool> bool_buffer;
Buffer<float2x2> matrix_buffer;

float4 element_types(nointerpolation int3 i : I) : SV_Target {
    return unorm_image.Load(i) + snorm_image.Load(i).xyxy + int_image.Load(i).xyzz +
           uint_image.Load(i) + half_image.Load(i) + short_image.Load(i).xyxy +
           bool_buffer[i.x] + (float4)matrix_buffer.Load(i.y);
}

#if MODEL >= 41
float4 gathers(float4 t : T, nointerpolation int2 offset : O) : SV_Target {
    float4 r = depths.Gather(filter, t.xy, int2(1, 2)) + depth_cube_array.Gather(filter, t);
#if MODEL >= 50
    r += image.GatherGreen(filter, t.xy) + image_array.GatherAlpha(filter, t.xyz, offset);
    r += image.GatherBlue(filter, t.xy, int2(0, 1), int2(20, -30), offset, -offset);
    r += depths.GatherCmp(comparison, t.xy, t.z) + depth_array.GatherCmp(comparison, t.xyz, t.w, offset);
    r += depth_cube.GatherCmpRed(comparison, t.xyz, t.w) + uint_image.GatherRed(filter, t.xy);
#endif
    return r;
}

float4 sample_positions(nointerpolation int i : I) : SV_Target {
    float3 size;
    samples.GetDimensions(size.x, size.y, size.z);
    return float4(samples.GetSamplePosition(i), GetRenderTargetSamplePosition(1)) +
           GetRenderTargetSampleCount() + size.z;
}
#endif

#if MODEL >= 50
Texture2D<double> double_image;
Buffer<double2> double_buffer;
RWTexture2D<double> double_output : register(u1);

float4 double_elements(nointerpolation int3 i : I) : SV_Target {
    double2 sum = double_image.Load(i) + double_buffer[i.x];
    double_output[i.xy] = sum.x;
    return (float4)sum.xyxy;
}

ByteAddressBuffer raw_buffer;
StructuredBuffer<float3> structured_buffer;
RWTexture2D<float4> storage_image : register(u2);

float4 feedback(float4 t : T, nointerpolation int4 i : I) : SV_Target {
    uint status[11];
    float4 r = image.GatherRed(filter, t.xy, int2(0, 1), status[0]);
    r += depths.GatherCmpRed(comparison, t.xy, t.z, int2(0, 0), status[1]);
    r += image.GatherRed(filter, t.xy, i.xy, status[2]);
    r += depths.GatherCmpRed(comparison, t.xy, t.z, i.xy, status[3]);
    r += image.Load(i.xyz, int2(0, 0), status[4]) + samples.Load(i.xy, 1, int2(0, 0), status[5]);
    r += storage_image.Load(i.xy, status[6]) + raw_buffer.Load4(i.x, status[7]);
    r += structured_buffer.Load(i.x, status[8]).xyzz;
    r += image.SampleLevel(filter, t.xy, t.z, int2(0, 0), status[9]);
    r += depths.SampleCmpLevelZero(comparison, t.xy, t.z, int2(0, 0), status[10]);
    [unroll] for (int j = 0; j < 11; j++)
        r += CheckAccessFullyMapped(status[j]);
    return r;
}

float4 clamped_levels(float4 t : T) : SV_Target {
    uint status;
    float4 r = image.Sample(filter, t.xy, int2(0, 0), t.z);
    r += image.SampleBias(filter, t.xy, t.z, int2(1, 0), t.w, status);
    r += cube.SampleGrad(filter, t.xyz, t.yzw, t.zwx, 2);
    r += depths.SampleCmp(comparison, t.xy, t.z, int2(0, 0), t.w);
    return r * CheckAccessFullyMapped(status);
}
#endif

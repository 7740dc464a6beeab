// Unordered access views, shared memory, atomics and barriers.
// fxc: downlevel cs_4_0 cs_4_1 cs_5_0
// fxc: typed_views cs_5_0 cs_5_1
// fxc: buffers cs_5_0
// fxc: atomics cs_5_0
// fxc: shared_atomics cs_5_0
// fxc: float_exchange cs_5_0
// fxc: barriers cs_5_0
// fxc: counters cs_5_0
// fxc: pixel_views ps_5_0
// fxc: ordered_views ps_5_0 ps_5_1
// fxc: vertex_views vs_5_0
// fxc: read_buffers ps_4_0 vs_4_1

struct Particle {
    float3 position;
    uint flags;
    float2x2 shape;
};

StructuredBuffer<Particle> particles;
ByteAddressBuffer words;
RWStructuredBuffer<Particle> results;
groupshared float4 tile[64];

[numthreads(8, 8, 1)]
void downlevel(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
               uint3 local : SV_GroupThreadID, uint index : SV_GroupIndex) {
    tile[index] = float4(particles[thread.x].position, words.Load(group.y * 4));
    GroupMemoryBarrierWithGroupSync();
    results[thread.y].position = tile[local.x].xyz + tile[63 - index].w;
}

#if STAGE_VS
float4 read_buffers(uint i : I) : SV_Position {
#else
float4 read_buffers(nointerpolation uint i : I) : SV_Target {
#endif
    return particles[i].position.xyzz + words.Load4(i);
}

#if MODEL >= 50
RWBuffer<float4> typed_buffer;
RWTexture1D<int> line_image;
RWTexture1DArray<uint> line_array;
RWTexture2D<unorm float4> image;
RWTexture2DArray<snorm float2> image_array;
globallycoherent RWTexture3D<float> volume;
RWByteAddressBuffer raw;

[numthreads(4, 2, 2)]
void typed_views(uint3 i : SV_DispatchThreadID) {
    uint4 size;
    volume.GetDimensions(size.x, size.y, size.z);
    typed_buffer.GetDimensions(size.w);
    typed_buffer[i.x] = image[i.xy] + volume[i] + size;
    line_image[i.x] += line_array[i.xy];
    image_array[i] = typed_buffer[i.y].xy;
    volume[i.zyx] = 1;
}

struct Mixed {
    double weight;
    min16float2 offset;
    int values[3];
};
RWStructuredBuffer<Mixed> mixed;

[numthreads(1, 1, 1)]
void buffers(uint3 i : SV_DispatchThreadID) {
    uint size, count, stride;
    raw.GetDimensions(size);
    results.GetDimensions(count, stride);
    raw.Store(0, size + count + stride);
    raw.Store2(i.x, raw.Load2(i.y) + words.Load3(8).xz);
    raw.Store3(i.y, words.Load3(i.z));
    raw.Store4(32, raw.Load4(i.z));
    results[i.x] = particles[i.y];
    mixed[i.x].values[i.y] = mixed[i.z].offset.y;
    mixed[i.y].weight *= 2;
}

#define APPLY_ATOMICS(signed_target, unsigned_target, value, sum)       \
    {                                                                   \
        uint old[10];                                                   \
        int signed_old[2];                                              \
        InterlockedAdd(unsigned_target, value);                         \
        InterlockedAnd(unsigned_target, value);                         \
        InterlockedOr(unsigned_target, value);                          \
        InterlockedXor(unsigned_target, value);                         \
        InterlockedMin(unsigned_target, value);                         \
        InterlockedMax(unsigned_target, value);                         \
        InterlockedMin(signed_target, (int)value);                      \
        InterlockedMax(signed_target, (int)value);                      \
        InterlockedCompareStore(unsigned_target, 1, value);             \
        InterlockedAdd(unsigned_target, value, old[0]);                 \
        InterlockedAnd(unsigned_target, old[0], old[1]);                \
        InterlockedOr(unsigned_target, old[1], old[2]);                 \
        InterlockedXor(unsigned_target, old[2], old[3]);                \
        InterlockedMin(unsigned_target, old[3], old[4]);                \
        InterlockedMax(unsigned_target, old[4], old[5]);                \
        InterlockedExchange(unsigned_target, old[5], old[6]);           \
        InterlockedCompareExchange(unsigned_target, old[6], 2, old[7]); \
        InterlockedMin(signed_target, (int)old[7], signed_old[0]);      \
        InterlockedMax(signed_target, signed_old[0], signed_old[1]);    \
        sum = signed_old[1];                                            \
    }

[numthreads(64, 1, 1)]
void atomics(uint3 i : SV_DispatchThreadID) {
    uint sum;
    APPLY_ATOMICS(line_image[i.x], line_array[i.xy], i.z, sum)
    raw.InterlockedAdd(4, sum, sum);
    raw.InterlockedCompareExchange(i.x, sum, 3, sum);
    InterlockedOr(results[i.x].flags, sum);
}

groupshared int shared_signed;
groupshared uint shared_unsigned[4];

[numthreads(64, 1, 1)]
void shared_atomics(uint i : SV_GroupIndex) {
    uint sum;
    if (i == 0)
        shared_signed = 0;
    if (i < 4)
        shared_unsigned[i] = 0;
    GroupMemoryBarrierWithGroupSync();
    APPLY_ATOMICS(shared_signed, shared_unsigned[i & 3], i, sum)
    raw.Store(i * 4, sum + shared_signed);
}

RWTexture2D<float> float_image;
RWBuffer<float> float_buffer;
RWStructuredBuffer<float> float_structures;
groupshared float shared_float;

[numthreads(1, 1, 1)]
void float_exchange(uint3 i : SV_DispatchThreadID) {
    float4 old;
    InterlockedExchange(float_image[i.xy], 1.5, old.x);
    InterlockedExchange(float_buffer[i.x], old.x, old.y);
    InterlockedExchange(float_structures[i.x], old.y, old.z);
    shared_float = 0;
    InterlockedExchange(shared_float, old.z, old.w);
    float_buffer[i.y] = old.w;
}

[numthreads(16, 1, 1)]
void barriers(uint i : SV_GroupIndex) {
    tile[i] = i;
    GroupMemoryBarrier();
    raw.Store(i * 4, tile[i ^ 1].x);
    DeviceMemoryBarrier();
    volume[uint3(i, 0, 0)] = raw.Load(0);
    AllMemoryBarrier();
    [loop] for (uint step = 8; step > 0; step >>= 1) {
        if (i < step)
            tile[i] += tile[i + step];
        AllMemoryBarrierWithGroupSync();
    }
    DeviceMemoryBarrierWithGroupSync();
    raw.Store(i * 4, tile[0].y);
}

AppendStructuredBuffer<Particle> appended;
ConsumeStructuredBuffer<Particle> consumed;
RWStructuredBuffer<uint> stack;

[numthreads(1, 1, 64)]
void counters() {
    appended.Append(consumed.Consume());
    results[results.IncrementCounter()].flags = stack[stack.DecrementCounter()];
}

[earlydepthstencil]
float4 pixel_views(float4 p : SV_Position) : SV_Target {
    uint old;
    raw.InterlockedAdd(0, 1, old);
    DeviceMemoryBarrier();
    image[p.xy] = old;
    return volume[p.xyz];
}

RasterizerOrderedTexture2D<float4> ordered_image;
RasterizerOrderedBuffer<uint> ordered_buffer;
RasterizerOrderedByteAddressBuffer ordered_raw;
RasterizerOrderedStructuredBuffer<float2> ordered_structures;

void ordered_views(float4 p : SV_Position) {
    ordered_image[p.xy] *= 0.5;
    ordered_buffer[p.x] += ordered_raw.Load(p.y);
    ordered_structures[p.x] += p.zw;
}

RWStructuredBuffer<float4> high_slot : register(u63);

float4 vertex_views(float4 p : P, uint i : SV_VertexID) : SV_Position {
    high_slot[i] = p;
    return p;
}
#endif

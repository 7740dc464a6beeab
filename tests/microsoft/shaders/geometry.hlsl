// Geometry shaders: every input primitive and output topology, streams and instancing.
// fxc: sprites gs_4_0 gs_4_1 gs_5_0 gs_5_1
// fxc: lines gs_4_0
// fxc: layers gs_4_0 gs_5_0
// fxc: line_adjacency gs_4_0
// fxc: triangle_adjacency gs_4_0 gs_5_0
// fxc: streams gs_5_0
// fxc: patches gs_5_0
// fxc: no_vertices gs_4_0 gs_5_0

struct Vertex {
    float4 position : SV_Position;
    float2 coordinates[3] : TEXCOORD;
    float clip : SV_ClipDistance;
};

struct Layered {
    float4 position : SV_Position;
    uint layer : SV_RenderTargetArrayIndex;
    uint viewport : SV_ViewportArrayIndex;
    uint primitive : SV_PrimitiveID;
    bool is_front : SV_IsFrontFace;
};

uint count;

[maxvertexcount(4)]
void sprites(point Vertex input[1], inout TriangleStream<Vertex> output) {
    for (int i = 0; i < 4; i++) {
        Vertex v = input[0];
        v.position.xy += float2(i & 1, i >> 1);
        output.Append(v);
    }
    output.RestartStrip();
}

[maxvertexcount(2)]
void lines(line Vertex input[2], inout LineStream<Vertex> output) {
    output.Append(input[1]);
    output.Append(input[0]);
    output.RestartStrip();
}

[maxvertexcount(18)]
void layers(triangle Vertex input[3], uint primitive : SV_PrimitiveID,
            inout TriangleStream<Layered> output) {
    [loop] for (uint layer = 0; layer < count; layer++) {
        [loop] for (uint i = 0; i < 3; i++) {
            Layered v = {input[i].position + input[i].coordinates[layer].xyxy, layer, i, primitive, true};
            output.Append(v);
        }
        output.RestartStrip();
    }
}

[maxvertexcount(1)]
void line_adjacency(lineadj Vertex input[4], inout PointStream<Vertex> output) {
    output.Append(input[count]);
}

[maxvertexcount(6)]
void triangle_adjacency(triangleadj Vertex input[6], inout LineStream<Vertex> output) {
    if (input[5].clip < 0)
        return;
    output.Append(input[0]);
    output.Append(input[4]);
}

[maxvertexcount(1)]
void no_vertices(point Vertex input[1], inout PointStream<Vertex> output) {}

#if MODEL >= 50
struct Extra {
    uint2 key : KEY;
    min16float weight : WEIGHT;
};

[maxvertexcount(8)]
[instance(4)]
void streams(triangle Vertex input[3], uint instance : SV_GSInstanceID,
             inout PointStream<Vertex> first, inout PointStream<Extra> second,
             inout PointStream<Extra> third, inout PointStream<Vertex> fourth) {
    Extra extra = {instance, count, input[1].clip};
    first.Append(input[0]);
    second.Append(extra);
    second.RestartStrip();
    third.Append(extra);
    fourth.Append(input[2]);
}

[maxvertexcount(1)]
void patches(InputPatch<Vertex, 7> input, inout PointStream<Vertex> output) {
    output.Append(input[6]);
}
#endif

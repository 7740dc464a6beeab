// Hull and domain shaders: every domain, partitioning and phase.
// fxc: triangle_hull hs_5_0 hs_5_1
// fxc: quad_hull hs_5_0
// fxc: line_hull hs_5_0
// fxc: point_hull hs_5_0
// fxc: triangle_domain ds_5_0 ds_5_1
// fxc: quad_domain ds_5_0
// fxc: line_domain ds_5_0

struct Point {
    float3 position : POSITION;
    float2 coordinates[2] : TEXCOORD;
};

struct TriangleConstants {
    float edges[3] : SV_TessFactor;
    float inside : SV_InsideTessFactor;
    float3 center : CENTER;
};

struct QuadConstants {
    float edges[4] : SV_TessFactor;
    float inside[2] : SV_InsideTessFactor;
    float weights[4] : WEIGHT;
    uint key : KEY;
};

struct LineConstants {
    float factors[2] : SV_TessFactor;
};

float4 scales[4];
uint selector;

TriangleConstants get_triangle_constants(InputPatch<Point, 3> input, OutputPatch<Point, 3> output,
                                         uint primitive : SV_PrimitiveID) {
    TriangleConstants c;
    float3 raw;
    for (int i = 0; i < 3; i++)
        raw[i] = length(input[i].position) * scales[i].x;
    float3 rounded;
    float unrounded;
    ProcessTriTessFactorsAvg(raw, 1, rounded, c.inside, unrounded);
    for (int j = 0; j < 3; j++)
        c.edges[j] = rounded[j];
    c.center = output[0].position + output[selector].position + primitive;
    return c;
}

[domain("tri")] [partitioning("fractional_odd")] [outputtopology("triangle_cw")]
[outputcontrolpoints(3)] [patchconstantfunc("get_triangle_constants")] [maxtessfactor(15.5)]
Point triangle_hull(InputPatch<Point, 3> input, uint i : SV_OutputControlPointID,
                    uint primitive : SV_PrimitiveID) {
    Point p = input[i];
    p.position += input[(i + 1) % 3].coordinates[selector].xyy + primitive;
    return p;
}

QuadConstants get_quad_constants(InputPatch<Point, 4> input) {
    QuadConstants c;
    for (int i = 0; i < 4; i++)
        c.edges[i] = dot(input[i].position, scales[i].xyz);
    for (int j = 0; j < 2; j++)
        c.inside[j] = c.edges[j] + c.edges[j + 2];
    for (int k = 0; k < 4; k++)
        c.weights[k] = c.edges[k] * (c.edges[0] + c.edges[1] + c.edges[2] + c.edges[3]);
    c.key = selector;
    return c;
}

[domain("quad")] [partitioning("fractional_even")] [outputtopology("triangle_ccw")]
[outputcontrolpoints(4)] [patchconstantfunc("get_quad_constants")]
Point quad_hull(InputPatch<Point, 4> input, uint i : SV_OutputControlPointID) {
    return input[i];
}

LineConstants get_line_constants() {
    LineConstants c = {2, 8};
    return c;
}

[domain("isoline")] [partitioning("integer")] [outputtopology("line")]
[outputcontrolpoints(32)] [patchconstantfunc("get_line_constants")]
Point line_hull(InputPatch<Point, 1> input, uint i : SV_OutputControlPointID) {
    Point p = input[0];
    float3 local[4] = {p.position, scales[0].xyz, scales[1].xyz, scales[2].xyz};
    local[selector] = i;
    p.position = local[i & 3];
    return p;
}

[domain("isoline")] [partitioning("pow2")] [outputtopology("point")]
[outputcontrolpoints(0)] [patchconstantfunc("get_line_constants")]
void point_hull(InputPatch<Point, 2> input) {}

[domain("tri")]
float4 triangle_domain(TriangleConstants c, OutputPatch<Point, 3> patch, float3 t : SV_DomainLocation,
                       uint primitive : SV_PrimitiveID, out float clip : SV_ClipDistance) : SV_Position {
    clip = c.edges[1] + c.inside + primitive;
    return float4(patch[0].position * t.x + patch[1].position * t.y + c.center * t.z, 1);
}

[domain("quad")]
float4 quad_domain(QuadConstants c, OutputPatch<Point, 4> patch, float2 t : SV_DomainLocation,
                   out uint layer : SV_RenderTargetArrayIndex) : SV_Position {
    layer = c.key;
    return float4(patch[selector].coordinates[c.key] * t, c.edges[3] + c.inside[1],
                  c.weights[c.key]);
}

[domain("isoline")]
float4 line_domain(LineConstants c, OutputPatch<Point, 32> patch,
                   float2 t : SV_DomainLocation) : SV_Position {
    return float4(patch[31].position * t.x, c.factors[0] * t.y + c.factors[1]);
}

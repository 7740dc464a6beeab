// The arithmetic of models 4 and 5.
// fxc: floats vs_4_0 vs_5_0
// fxc: integers vs_4_0 vs_4_1 vs_5_0
// fxc: bits vs_5_0
// fxc: doubles vs_5_0
// fxc: extended_doubles vs_5_0 vs_5_1
// fxc: double_literals vs_5_0
// fxc: minimum_precision ps_4_0 ps_5_0
// fxc: precise_results vs_4_0 vs_5_0
// fxc: special_values vs_4_0
// fxc: derivatives ps_4_0 ps_5_0

float4 floats(float4 a : A, float4 b : B) : SV_Position {
    float4 sine, cosine;
    sincos(a, sine, cosine);
    float4 r = sine * cosine + exp2(a) / log2(b) + frac(a) + sqrt(b) + rsqrt(a) + rcp(b);
    r += round(a) + floor(b) + ceil(a) + trunc(b) + min(a, -abs(b)) + saturate(max(a, b));
    r += float4(dot(a.xy, b.xy), dot(a.xyz, b.xyz), dot(a, b), sin(b.x) + cos(b.y));
    r += (a == b) + (a != r) + (a < b ? a : r) + (a >= r);
    float4 exponent;
    return r + frexp(a, exponent) + ldexp(b, exponent) + isnan(a) + isinf(b) + atan(a.x);
}

float4 integers(int4 a : A, int4 b : B, uint4 c : C, uint4 d : D) : SV_Position {
    int4 s = a * b + (a << b) + (a >> 3) + min(a, b) + max(a, -b) + abs(a) + a / b + a % 7;
    uint4 u = (c & d) + (c | ~d) + (c ^ 5) + (c >> d) + min(c, d) * max(c, d) + c / d + c % d;
    s += (a == b) + (a != s) + (a < b) + (a >= s) + sign(a);
    u += (c < d) + (c >= u) + c / 10 + mad(c, d, u);
    float4 r = float4(s) + float4(u);
    return r + asfloat(-(int4)r) + asfloat((uint4)r);
}

float4 precise_results(float4 a : A, float4 b : B, out precise float2 c : C) : SV_Position {
    precise float4 product = a * b + a;
    c = mad(a.xy, b.xy, a.zw);
    return product + float4(dot(a, b), b.yzw);
}

float4 special_values(float4 a : A, out uint4 bits : B, out float4 small : C) : SV_Position {
    bits = asuint(a) ^ uint4(0x80000000, 0x7FC00000, 0x00800000, 0xFF800001);
    small = a * float4(1e-10, 1.17549435e-38, -0.0, 0.333333343);
    return max(a, float4(-1.#INF, 3.402823466e38, 16777216, 1e20)) + (a > 0 ? asfloat(0x7FC00000) : 1);
}

float4 derivatives(float4 a : A) : SV_Target {
    float4 r = ddx(a) * ddy(a);
#if MODEL >= 50
    r += ddx_coarse(r) + ddy_coarse(a) * ddx_fine(a) + ddy_fine(r);
#endif
    return r;
}

min16float4 half_scale;
min16int4 short_offset;

void minimum_precision(min16float4 a : A, min10float4 b : B, nointerpolation min16int4 c : C,
                       nointerpolation min12int4 d : D, nointerpolation min16uint4 e : E,
                       out min16float4 color : SV_Target0, out min16int4 number : SV_Target1,
                       out min16uint4 mask : SV_Target2) {
    min16float4 table[3] = {a, a * 2, half_scale};
    table[e.x] = b;
    color = table[e.y] * half_scale + b * b + min16float4(c) + sqrt(-abs(a)) + min16float(1.5);
    number = c * d + short_offset - 3 + min16int4(a) + (c >> 2);
    mask = (e << 1) + e / 3 + (a < b ? e : 7);
}

#if MODEL >= 50
float4 bits(uint4 a : A, uint4 b : B, int4 c : C, float4 f : F) : SV_Position {
    uint4 r = countbits(a) + firstbithigh(a) + firstbitlow(b) + firstbithigh(c) + reversebits(b);
    r += ((a >> 5) & 0x7F) + ((c << 9) >> 20) + ((a & ~0xFF0) | ((b << 4) & 0xFF0));
    r += f32tof16(f) + msad4(a.x, b.xy, r);
    r += AddUint64(a, b);
    return f16tof32(r);
}

double4 double_a;
double2 double_b[3];
double double_c;

float4 doubles(float4 f : F, uint2 u : U, out uint2 bits : B) : SV_Position {
    double4 d = double_a * f + double_b[u.x].xyyx;
    d = max(min(d, -double_a), abs(d.wzyx)) + saturate(double_c);
    d = d < double_a ? d : asdouble(u.x, u.y);
    asuint(d.z, bits.x, bits.y);
    return float4(d) + (d == double_a) + (d != double_c) + (d >= double_b[0].x);
}

float4 extended_doubles(int4 i : I, uint3 u : U) : SV_Position {
    double4 d = fma(double_a, (double4)i, double_a.yzwx) / double_c;
    d.xyz += rcp((double3)u);
    return (int4)d + (uint4)(d * d);
}

float4 double_literals(uint i : I) : SV_Position {
    static const double table[3] = {0.1L, 1e300L, -2.5L};
    double local[3] = {double_c, 1, 2};
    local[i] = double_a.x;
    return float4(double_a * double4(0.1L, 1e-20L, -3, 1e100L) + table[i] + local[i + 1]);
}
#endif

// An effect whose shaders and states compute with uniforms, which fxc moves into preshaders.
// fxc: - fx_2_0

float4 a = {0.25, 0.5, 0.75, 2}, b = {3, -1, 0.5, 4};
float4 table[4];
float4x4 world, view;
int index = 1, count = 3;
bool flag = true;

float4 arithmetic(float4 p : POSITION) : POSITION {
    float4 r = -a * b + a / b + frac(b) + min(a, b) * max(a, b.x) + (a < b) + (a >= b.y);
    r += (a > 0 ? b : a) + (flag ? a : b) + dot(a, b) + dot(a.xyz, b.zyx) + abs(b) + floor(b);
    return p * r + mul(p, mul(world, view));
}

float4 transcendental(float4 p : POSITION) : POSITION {
    return p * (exp(a) + log(a) + rsqrt(a) + sin(a) + cos(b) + asin(a.x) + acos(a.y) + atan(b) +
                atan2(a, b) + pow(a, b) + tanh(a.x) + fmod(b, a));
}

float4 indexed(float4 p : POSITION) : POSITION {
    [branch] if (a.x > b.x || !flag)
        p = sin(p);
    [loop] for (int i = 0; i < count * 2; i++)
        p = p * p + table[index + 1] * a[index];
    return p;
}

float4 noisy(float4 c : COLOR) : COLOR {
    return c * float4(noise(a.x), noise(a.xy), noise(b.xyz), noise(a * b));
}

technique Preshaders {
    pass Arithmetic {
        VertexShader = compile vs_2_0 arithmetic();
    }
    pass Transcendental {
        VertexShader = compile vs_3_0 transcendental();
    }
    pass Indexed {
        VertexShader = compile vs_3_0 indexed();
        PointSize = (table[index].y + length(a));
    }
    pass Expressions {
        FogStart = (sin(a.x) + cos(a.y) + asin(a.x) + acos(a.y) + atan(a.z) + atan2(b.y, b.z));
        FogEnd = ((b.y >= 0 ? a.x : a.y) + (flag ? a.z : a.w) + dot(a.wzyx, b.yxwz) + b.x / a.w);
    }
    pass Noise {
#if HAS_PRESHADERS
        PixelShader = compile ps_2_0 noisy();
#endif
        FogDensity = (noise(a.xyz));
    }
}

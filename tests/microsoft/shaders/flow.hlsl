// Control flow, arrays, class linkage and debug output.
// fxc: loops ps_4_0 ps_5_0
// fxc: switches ps_4_0 ps_5_0
// fxc: subroutines ps_4_0 ps_5_0
// fxc: arrays vs_4_0 vs_5_0
// fxc: class_linkage ps_5_0
// fxc: class_resources ps_5_0
// fxc: debug_output ps_4_0 ps_5_0

int count;
float4 values[16];
tbuffer Palette {
    float4 palette[8];
    int palette_size;
};

float4 loops(float4 a : A) : SV_Target {
    [loop] for (int i = 0; i < count; i++) {
        if (a.x > values[i].x)
            continue;
        [loop] do {
            a += values[i + 1];
            [branch] if (a.y > 9) {
                a.z = 1;
                break;
            } else if (a.z > 9) {
                a.z = 2;
                continue;
            }
        } while (a.w < 3);
        if (a.z < 0)
            discard;
        if (a.w == 7)
            return a;
    }
    return a * 2;
}

float4 switches(float4 a : A, nointerpolation int selector : S) : SV_Target {
    [forcecase] switch (selector) {
    case -1:
    case 0:
        a *= 2;
        break;
    default:
        a += 1;
        break;
    case 1000000:
        [forcecase] switch (count) {
        case 1:
            return 0;
        case 2:
            discard;
            break;
        }
        break;
    }
    [branch] switch (count) {
    case 3:
        return a.yzwx;
    case 4:
        a = sqrt(a);
        break;
    }
    return a;
}

float4 subroutines(float4 a : A, nointerpolation uint selector : S) : SV_Target {
    [call] switch (selector) {
    case 0:
        a = sin(a);
        break;
    case 1:
        [loop] for (int i = 0; i < count; i++)
            a *= values[i];
        break;
    default:
        a = -a;
        break;
    }
    return a;
}

float4 arrays(float4 inputs[4] : A, uint i : I, out float2 outputs[3] : B) : SV_Position {
    static const float3 table[4] = {{1, 0, 0.5}, {0, 1, -2}, {1e-8, 3, 1}, {7, 8, 9}};
    static const int primes[5] = {2, 3, 5, -7, 0x7FFFFFFF};
    float2 local[6] = (float2[6])0;
    float4x4 matrix_value = float4x4(inputs[0], inputs[1], inputs[2], inputs[3]);
    local[i] = inputs[i].xy;
    local[primes[i]].y = 3;
    [loop] for (int j = 0; j < 3; j++)
        outputs[j] = local[j + i];
    return float4(table[i], matrix_value[i][i + 1]) + values[primes[i + 1]] + palette[i] * palette_size;
}

float4 debug_output(float4 a : A) : SV_Target {
    printf("a = %f, %d\n", a.x, count);
    if (a.y > 1)
        errorf("out of range");
#if MODEL >= 50
    if (a.z > 1)
        abort();
#endif
    return a;
}

#if MODEL == 50
interface Shading {
    float4 shade(float4 color);
    float get_weight();
};

class Flat : Shading {
    float4 shade(float4 color) { return color; }
    float get_weight() { return 1; }
};

class Tinted : Shading {
    float4 tint;
    float weights[3];
    float4 shade(float4 color) { return color * tint; }
    float get_weight() { return weights[count]; }
};

Shading first, others[3];
Tinted tinted_instance;

float4 class_linkage(float4 a : A) : SV_Target {
    a = first.shade(a) * others[1].get_weight();
    [loop] for (int i = 0; i < count; i++)
        a += others[i].shade(a);
    return a;
}

interface Source {
    float4 fetch(float2 coordinates);
};

class Textured : Source {
    Texture2D image;
    SamplerState filter;
    float4 fetch(float2 coordinates) { return image.Sample(filter, coordinates); }
};

class Solid : Source {
    float4 color;
    float4 fetch(float2 coordinates) { return color; }
};

Source source;

float4 class_resources(float2 t : T) : SV_Target {
    return source.fetch(t);
}
#endif

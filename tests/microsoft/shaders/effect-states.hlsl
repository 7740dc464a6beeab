// An effect with every class of parameter, annotations, and each way to assign a state.
// fxc: - fx_2_0

struct Light {
    float3 direction;
    float4 color;
    bool is_enabled;
    int kind;
};

float4x4 transform : WORLDVIEWPROJECTION <string label = "Transform"; int2 range = {0, 9};>;
row_major float3x4 rows = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
shared float4 tint = {1, 0.5, 0.25, 1};
half2 offsets[3];
Light lights[2];
int shader_index = 1;
int light_count = 2;
bool is_lit = true;
bool3 switches;
string description = "States";
string names[2] = {"first", "second"};
texture untyped_texture <string file = "a.dds";>;
texture2D image_texture;
texture3D volume_texture;
textureCUBE cube_texture;

sampler2D image = sampler_state {
    Texture = <image_texture>;
    MinFilter = Linear;
    AddressU = Clamp;
    BorderColor = 0xFF00FF00;
    MipMapLodBias = (tint.x * 2);
    MaxAnisotropy = <light_count>;
};
sampler3D volume = sampler_state { Texture = (volume_texture); };
samplerCUBE cube = sampler_state { Texture = <cube_texture>; SRGBTexture = true; };
sampler layers[2] = {sampler_state { Texture = <untyped_texture>; }, sampler_state { MagFilter = Point; }};

float4 transform_vertex(float4 p : POSITION, float3 n : NORMAL, uniform bool uses_lights,
                        out float4 color : COLOR) : POSITION {
    color = tint + mul(n, rows) + offsets[1].xyxy;
    if (uses_lights && is_lit) {
        for (int i = 0; i < light_count; i++)
            color += lights[i].color * dot(n, lights[i].direction);
    }
    return mul(p, transform);
}

float4 shade_pixel(float3 t : TEXCOORD, uniform float scale, uniform sampler2D extra) : COLOR {
    return tex2D(image, t.xy) * scale + tex3D(volume, t) + texCUBE(cube, t) + tex2D(extra, t.yz) +
           tex2D(layers[1], t.xy) * switches.y;
}

VertexShader vertex_shaders[3] = {
    compile vs_1_1 transform_vertex(false),
    compile vs_2_0 transform_vertex(true),
    compile vs_3_0 transform_vertex(true),
};
PixelShader pixel_shader = compile ps_2_0 shade_pixel(2, image);

technique Programmable <string note = "Shaders";> {
    pass Inline <float order = 1;> {
        VertexShader = compile vs_3_0 transform_vertex(true);
        PixelShader = compile ps_3_0 shade_pixel(tint.y * 2, layers[0]);
    }
    pass Selected {
        VertexShader = (vertex_shaders[shader_index]);
        PixelShader = <pixel_shader>;
    }
    pass Computed {
        VertexShader = (vertex_shaders[is_lit ? shader_index + 1 : 0]);
        PixelShader = NULL;
    }
    pass Fixed {
        VertexShader = (vertex_shaders[1]);
    }
}

technique FixedFunction {
    pass {
        ZEnable = true;
        CullMode = CCW;
        AlphaRef = (light_count * 8);
        FogColor = <tint>;
        FogStart = 0.5;
        ColorWriteEnable = Red | Alpha;
        Wrap3 = U | V;
        ColorOp[1] = Modulate;
        ColorArg1[1] = Texture | Complement;
        BumpEnvMat00[2] = (tint.x);
        Texture[0] = <image_texture>;
        Sampler[1] = (image);
        AddressV[2] = Mirror;
        WorldTransform[1] = <transform>;
        ViewTransform = (transpose(transform));
        TextureTransform[0] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
        MaterialDiffuse = <tint>;
        MaterialPower = 8;
        LightEnable[0] = (lights[0].is_enabled);
        LightType[0] = Directional;
        LightDirection[0] = (normalize(lights[0].direction));
        FVF = XYZ | Normal;
        PatchSegments = 2;
        VertexShaderConstant[0] = <transform>;
        VertexShaderConstantF[4] = {1, 2, 3, 4};
        VertexShaderConstant1[5] = <tint>;
        VertexShaderConstant4[8] = <transform>;
        VertexShaderConstantI[0] = (int4(light_count, 0, 1, 0));
        PixelShaderConstantB[1] = <is_lit>;
    }
    pass Empty {}
}

technique Empty {}

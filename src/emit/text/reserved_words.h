/* The names that no function can have, as patterns for text_start_entry_point_check(). Each list
 * covers every version of its language. */
#ifndef SLUICE_EMIT_TEXT_RESERVED_WORDS_H
#define SLUICE_EMIT_TEXT_RESERVED_WORDS_H

/* clang-format off */

/* Keywords and reserved words, types, then built-in functions, which GLSL ES cannot overload. */
#define GLSL_RESERVED_WORDS                                                                        \
    "(active|asm|atomic_uint|attribute|bool|break|buffer|case|cast|centroid|class|coherent|common|"\
    "const|continue|default|demote|discard|do|double|else|enum|extern|external|false|filter|fixed|"\
    "flat|float|for|goto|half|highp|if|in|inline|inout|input|int|interface|invariant|layout|long|" \
    "lowp|mediump|namespace|noinline|noperspective|out|output|packed|partition|patch|precise|"     \
    "precision|public|readonly|resource|restrict|return|row_major|sample|shared|short|sizeof|"     \
    "smooth|static|struct|subroutine|superp|switch|template|this|true|typedef|uint|uniform|union|" \
    "unsigned|using|varying|void|volatile|while|writeonly) (|_)webgl_* "                           \
    "(|b|d|f|h|i|u)vec(2|3|4) (|d)mat(2|3|4)(|x2|x3|x4) "                                          \
    "(|i|u)(sampler|image)(1D|2D|3D|Cube|Buffer)(|Rect|MS)(|Array)(|Shadow) "                      \
    "(|a)(sin|cos|tan)(|h) (exp|log)(|2) (|inverse)sqrt (abs|all|any|barrier|ceil|clamp|cross|"    \
    "degrees|determinant|distance|dot|equal|faceforward|floor|fma|fract|frexp|ftransform|inverse|" \
    "isinf|isnan|ldexp|length|matrixCompMult|max|min|mix|mod|modf|normalize|not|notEqual|"         \
    "outerProduct|pow|radians|reflect|refract|round|roundEven|sign|smoothstep|step|transpose|"     \
    "trunc|uaddCarry|usubBorrow|bitCount|groupMemoryBarrier) noise(1|2|3|4) (i|u)mulExtended "     \
    "(less|greater)Than(|Equal) (dFdx|dFdy|fwidth)(|Fine|Coarse) find(L|M)SB "                     \
    "bitfield(Extract|Insert|Reverse) "                                                            \
    "(|un)pack(Unorm|Snorm|Half|Float|Double|Int|Uint)(2|4)x(8|16|32) "                            \
    "interpolateAt(Centroid|Sample|Offset) "                                                       \
    "(texture|shadow)(|1D|2D|3D|Cube)(|Rect|Array)(|Proj)(|Lod|Grad|Gather)(|Offset|Offsets)"      \
    "(|EXT) texelFetch(|Offset) (texture|image)(Size|Samples|QueryLod|QueryLevels|Load|Store) "    \
    "atomic(Add|And|CompSwap|Exchange|Load|Max|Min|Or|Store|Xor) "                                 \
    "(atomicCounter|imageAtomic|memoryBarrier)* (Emit|End)(|Stream)(Vertex|Primitive) "            \
    /* Compilers reserve the names of extensions even where those are disabled. */                 \
    "*?(AMD|ARB|EXT|INTEL|KHR|NV|OES) *BitsTo* subgroup* (|un)pack(8|16|32|64) "                   \
    "(device|queuefamily|shadercall|workgroup)coherent (nonprivate|controlBarrier|"                \
    "absoluteDifference|average|averageRounded|multiply32x16) (add|subtract)Saturate "             \
    "count(Leading|Trailing)Zeros "

/* Keywords and reserved words, then what only naga reserves. A module may shadow any other built-in
 * that it does not use. */
#define WGSL_RESERVED_WORDS                                                                        \
    "(NULL|Self|abstract|active|alias|alignas|alignof|as|asm|asm_fragment|async|attribute|auto|"   \
    "await|become|binding_array|break|case|cast|catch|class|co_await|co_return|co_yield|coherent|" \
    "column_major|common|compile|compile_fragment|concept|const|const_assert|const_cast|consteval|"\
    "constexpr|constinit|continue|continuing|crate|debugger|decltype|default|delete|demote|"       \
    "demote_to_helper|diagnostic|discard|do|dynamic_cast|else|enable|enum|explicit|export|extends|"\
    "extern|external|fallthrough|false|filter|final|finally|fn|for|friend|from|fxgroup|get|goto|"  \
    "groupshared|highp|if|impl|implements|import|inline|instanceof|interface|layout|let|loop|lowp|"\
    "macro|macro_rules|match|mediump|meta|mod|module|move|mut|mutable|namespace|new|nil|noexcept|" \
    "noinline|nointerpolation|non_coherent|noncoherent|noperspective|null|nullptr|of|operator|"    \
    "override|package|packoffset|partition|pass|patch|pixelfragment|precise|precision|premerge|"   \
    "priv|protected|pub|public|readonly|ref|regardless|register|reinterpret_cast|require|requires|"\
    "resource|restrict|return|self|set|shared|sizeof|smooth|snorm|static|static_assert|"           \
    "static_cast|std|struct|subroutine|super|switch|target|template|this|thread_local|throw|trait|"\
    "true|try|type|typedef|typeid|typename|typeof|union|unless|unorm|unsafe|unsized|use|using|var|"\
    "varying|virtual|volatile|wgsl|where|while|with|writeonly|yield) "                             \
    "(array|atomic|bool|handle|inout|ptr|sampler|sampler_comparison|signed) (f|i|u)(16|32|64) "    \
    "(Compile|Compute|Domain|Geometry)Shader Hullshader "                                          \
    "vec(2|3|4) mat(2|3|4)x(2|3|4) texture_(1d|2d|3d|cube|depth_|external|multisampled_|storage_)* "

/* Keywords and reserved words, then types. An intrinsic other than mul can be overloaded. */
#define HLSL_RESERVED_WORDS                                                                        \
    "(NULL|asm_fragment|auto|break|case|catch|cbuffer|centroid|char|class|column_major|compile|"   \
    "compile_fragment|const|const_cast|continue|default|delete|discard|do|dynamic_cast|else|enum|" \
    "explicit|export|extern|false|for|friend|fxgroup|globallycoherent|goto|groupshared|if|in|"     \
    "inline|inout|interface|layout|line|lineadj|linear|long|matrix|mutable|namespace|new|"         \
    "nointerpolation|noperspective|operator|out|packoffset|pixelfragment|point|precise|private|"   \
    "protected|public|register|reinterpret_cast|return|row_major|sample|sampler_state|shared|"     \
    "short|signed|sizeof|snorm|stateblock|stateblock_state|static|static_cast|string|struct|"      \
    "switch|tbuffer|template|this|throw|triangle|triangleadj|true|try|typedef|typename|uniform|"   \
    "union|unorm|unsigned|using|vector|vertexfragment|virtual|void|volatile|while|CompileShader) " \
    /* fxc ignores the case of these. */                                                           \
    "(a|A)(sm|SM) (d|D)(ecl|ECL) (p|P)(ass|ASS) (t|T)(echnique|ECHNIQUE)(|10|11) "                 \
    "(Vertex|vertex|Pixel|pixel)(Shader|shader) (Geometry|Hull|Domain|Compute)Shader "             \
    "(bool|int|uint|dword|half|float|double|min10float|min16float|min12int|min16int|min16uint)"    \
    "(|1|2|3|4)(|x1|x2|x3|x4) (float|int|uint)(16|32|64)_t(|1|2|3|4)(|x1|x2|x3|x4) "               \
    "(sampler|texture)(|1D|2D|3D|CUBE) "                                                           \
    "(|RW|RasterizerOrdered)Texture(|1D|2D|3D|Cube)(|MS)(|Array) "                                 \
    "(|RW|RasterizerOrdered|Append|Consume)(|Structured|ByteAddress)Buffer "                       \
    "(Constant|Texture)Buffer (Point|Line|Triangle)Stream (Input|Output)Patch SubpassInput(|MS) "  \
    "(Blend|DepthStencil|Rasterizer|Sampler|SamplerComparison)State "                              \
    "(DepthStencil|RenderTarget)View mul "

/* clang-format on */

#endif

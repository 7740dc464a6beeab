// An effect with inline assembly, which reaches instructions that the HLSL compiler never selects.
// fxc: - fx_2_0

technique Assembly {
    pass Vertex1 {
        VertexShader = asm {
            vs_1_1
            dcl_position v0
            m4x4 oPos, v0, c0
            m4x3 r0.xyz, v0, c4
            m3x4 r1, r0, c8
            m3x3 r2.xyz, r1, c12
            m3x2 oT0.xy, r2, c16
            nop
            dst r1, r1, v0
            logp r3, v0.x
            expp r4, v0.y
            sub oD0, r3, r4
        };
        PixelShader = asm {
            ps_1_1
            def c0, 1, 0.5, 0, 1
            tex t0
            texbem t1, t0
            texbeml t2, t0
            texcoord t3
            mul_x2 r0.rgb, t1_bx2, 1-t2
            +mov_sat r0.a, t3.b
            sub_d2 r1, r0_bias, -v0
            cnd r0, r0.a, r1, c0
        };
    }
    pass Vertex3 {
        VertexShader = asm {
            vs_3_0
            dcl_position v0
            dcl_position o0
            defb b1, true
            defi i0, 3, 0, 1, 0
            mov r0, v0
            call l0
            callnz l1, b1
            setp_gt p0, r0, c0
            rep i0
                (p0) add r0, r0, c1
                breakp !p0.x
            endrep
            crs r1.xyz, r0, c2
            sgn r0, r1.xyzz, r2, r3
            mov o0, r0
            ret
            label l0
            mul r0, r0, r0
            ret
            label l1
            abs r0, r0
            ret
        };
        PixelShader = NULL;
    }
    pass Reflection {
        PixelShader = asm {
            ps_1_1
            tex t0
            texm3x3pad t1, t0_bx2
            texm3x3pad t2, t0_bx2
            texm3x3spec t3, t0_bx2, c0
            mov r0, t3
        };
    }
    pass EyeReflection {
        PixelShader = asm {
            ps_1_1
            tex t0
            texm3x3pad t1, t0
            texm3x3pad t2, t0
            texm3x3vspec t3, t0
            mov r0, t3
        };
    }
    pass Matrix3x3Lookup {
        PixelShader = asm {
            ps_1_1
            tex t0
            texm3x3pad t1, t0
            texm3x3pad t2, t0
            texm3x3tex t3, t0
            mov r0, t3
        };
    }
    pass Matrix3x3 {
        PixelShader = asm {
            ps_1_2
            tex t0
            texm3x3pad t1, t0
            texm3x3pad t2, t0
            texm3x3 t3, t0
            mov r0, t3
        };
    }
    pass Matrix3x2Lookup {
        PixelShader = asm {
            ps_1_1
            tex t0
            texm3x2pad t1, t0
            texm3x2tex t2, t0
            texkill t3
            mov r0, t2
        };
    }
    pass DependentReads {
        PixelShader = asm {
            ps_1_2
            tex t0
            texreg2ar t1, t0
            texreg2gb t2, t0
            texreg2rgb t3, t0
            lrp r0, t1, t2, t3
        };
    }
    pass DotProducts {
        PixelShader = asm {
            ps_1_2
            tex t0
            texdp3 t1, t0
            texdp3tex t2, t0
            dp4 r0, t1, t2
        };
    }
    pass MatrixDepth {
        PixelShader = asm {
            ps_1_3
            tex t0
            texm3x2pad t1, t0
            texm3x2depth t2, t0
            mov r0, t0
        };
    }
    pass Phases {
        PixelShader = asm {
            ps_1_4
            texld r0, t0_dw.xyw
            texcrd r1.rgb, t1
            bem r1.rg, r1, r0
            mov_x8 r5, r0_x2
            phase
            texld r2, r1_dz
            texdepth r5
            cmp_d4 r0, r2, c0, v1
        };
    }
}

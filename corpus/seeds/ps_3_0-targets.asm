//
// In the style of a compiler's listing.
//

    ps_3_0
    def c0, 1.#INF, -1.#INF, 1.#QNAN, -1.#IND
    def c1, -0, 1.40129846e-045, 3.40282347e+038, 0.100000001
    dcl_texcoord v0.xy
    dcl_texcoord1_pp v0.zw
    dcl_color v1
    dcl_normal2 v2.xyz
    dcl vPos.xy
    dcl vFace
    cmp oC0, vFace, v1, c1
    mul oC1, vPos.xyxy, v0
    min oC2, c0, v2_abs.xyzz
    mov_sat_pp oC3, -v1_abs
    mov oDepth, v0.z

// approximately 5 instruction slots used

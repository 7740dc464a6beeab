/* Textures, images and memory. A texture's texels count up from 0 unless it says otherwise. */
#include "tgsi/input/tables.h"

#define SAMPLER "DCL SAMP[0];"
#define RESULTS(count, words) {"u0", #count "*.", words}
#define FOUR_BY_FOUR {"t0", SQUARE("R32_FLOAT", 4)}, {"s0"}

static const struct dxbc_case cases[] = {
    {"2D lookups", .cb = "0.375 0.625 0.0 0.0, 0.75 1.25 0.0 2.0, 3 1 0 0, 4 0 0 0",
     .cs = SAMPLER "> TEX A, SAMP[0], 2D; > TXP B, SAMP[0], 2D; > TXL A, SAMP[0], 2D, IMM[0].zyx;"
                   "> TXF C, SAMP[0], 2D, IMM[0].xzx; > TXF D, SAMP[0], 2D; > TXQ C.z, SAMP[0], 2D",
     .given = {RESULTS(24,
                       "9.0 0 0 1.0, 9.0 0 0 1.0, 15.0 0 0 1.0, 15.0 0 0 1.0, 0 0 0 _, 4 4 0 1"),
               FOUR_BY_FOUR}},
    {"RECT counts texels", .cb = "2.5 1.5 0.0 0.0", .cs = SAMPLER "> TEX A, SAMP[0], RECT",
     .given = {RESULTS(4, "6.0 0 0 1.0"), FOUR_BY_FOUR}},
    {"gathers", .cb = "0.25 0.25 0.0 0.0, 2 0 0 0",
     .cs =
         SAMPLER "MOV U, B; > TG4 A, IMM[0].x, SAMP[0], 2D; > TG4 A, IMM[0].x, SAMP[0], 2D, U.xyz;"
                 "> TG4 A, IMM[0].x, SAMP[0], 2D, IMM[0].xxx, IMM[0].yxx, IMM[0].xyx, IMM[0].zzx",
     .given = {RESULTS(12, "4.0 5.0 1.0 0.0, 6.0 7.0 3.0 2.0, 0.0 1.0 4.0 10.0"), FOUR_BY_FOUR}},
    {"shadow references", .cb = "0.5 0.5 0.25 0.0, 0.5 0.5 0.75 0.0",
     .cs = SAMPLER "> TEX A, SAMP[0], SHADOW2D; > TEX_LZ B, SAMP[0], SHADOW2D",
     .given = {RESULTS(8, "4*1.0 4*0"), {"t0", "0.5", SQUARE("D32_FLOAT", 1)}, {"s0"}}},
    {"an index picks a sampler", .cb = "1 2 0 0",
     .cs = "DCL SAMP[0..1]; DCL SVIEW[0..1], 2D, UINT; UARL ADDR[0], A;"
           "> TXF A.z, SAMP[ADDR[0].x], 2D; > TXF A.z, SAMP[ADDR[0].y], 2D",
     .given = {RESULTS(8, "8 0 0 1, 4*0"),
               {"t0", "7", SQUARE("R32_UINT", 1)},
               {"t1", "8", SQUARE("R32_UINT", 1)}}},
    {"views and samplers apart", .cb = "0.375 0.625 0.0 0.0, 3 1 0 0",
     .cs = "DCL SAMP[2]; DCL SVIEW[0], 2D, FLOAT; > SAMPLE_L A, SVIEW[0].wxxx, SAMP[2], A.z;"
           "> SAMPLE_I B, SVIEW[0]",
     .given = {RESULTS(8, "1.0 3*9.0, 7.0 0 0 1.0"), {"t0", SQUARE("R32_FLOAT", 4)}, {"s2"}}},
    {"buffers keep their bounds", .cb = "4 8 -3 5",
     .cs = "DCL BUFFER[1]; > LOAD BUFFER[1], A.y; > RESQ BUFFER[1]; STORE BUFFER[1].yzw, A.x, A;"
           "> ATOMIMIN BUFFER[1], IMM[0].x, A.z; > ATOMCAS BUFFER[1], A.y, A.y, A.w",
     .given = {RESULTS(16, "12 13 0 0, 16 _ _ _, 10 _ _ _, 8 _ _ _"),
               {"u1", "10 11 12 13", "-3 11 5 -3"}}},
    {"counters", .cs = "DCL HWATOMIC[2][0..1]; > ATOMUADD HWATOMIC[2][1], IMM[0].x, IMM[0].z",
     .given = {RESULTS(4, "6 _ _ _"), {"u2", "5 6", "5 8", .space = SLUICE_TGSI_SPACE_COUNTERS}}},
    {"images", .cb = "1 0 0 0, 0 1 0 0",
     .cs = "DCL IMAGE[0], 2D, PIPE_FORMAT_R32_UINT, WR; LOAD U, IMAGE[0], A, 2D;"
           "STORE IMAGE[0], B, U, 2D; > RESQ IMAGE[0], 2D",
     .given = {RESULTS(4, "2 2 0 _"),
               {"u0", "5 6 7 8", "5 6 6 8", SQUARE("R32_UINT", 2),
                .space = SLUICE_TGSI_SPACE_IMAGES}}},
    {"threads share memory", .groups = {2}, .cb = "4 8 0 0",
     .cs = "PROPERTY CS_FIXED_BLOCK_WIDTH 2; DCL MEMORY[0], SHARED; DCL SV[0], THREAD_ID;"
           "DCL SV[1], BLOCK_ID; DCL SV[2], BLOCK_SIZE; IMM UINT32 {8, 0, 0, 0};"
           "UMAD U.x, SV[1], SV[2], SV[0]; ATOMUADD T.x, MEMORY[0], A.y, U.x; MEMBAR IMM[1].x; "
           "BARRIER;"
           "LOAD T.x, MEMORY[0], A.y; UMUL U.x, U, A; STORE BUFFER[0].x, U.x, T",
     .given = {RESULTS(4, "1 1 5 5")}},
};

DXBC_TABLE(resources, 0);

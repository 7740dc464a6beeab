// Names and columns that fxc never writes, custom data, gaps, and chunks of odd sizes.
// Input signature:
// a%20b%0a%2a%2f%1b%25%ff 0 xy   0   NONE float/240 xy
// ""                      7 zw   0   NONE min16u
// m1:Name                 0 N/A  1   77   unknown
// depth                   0 none N/A NONE float     yz
vs_5_0
.custom_data class=0 { "a comment%00%00%00" }
.statement { 0x80000091 4 0 0 }
dcl_input v0.xy
dcl_output_siv o0.xyzw, position
mov o0.xyzw, v0.xyxy
.custom_data class=4 size=8 { 1 2 }
ret

.gap { "%00%00%00%00" }
.chunk "PRIV" size=5 { "odd%00%ff" }
.gap { "%00%00%00" }
.chunk "ISGN"
.chunk "OSGN" {
  1 8 36 0 1 3 0 15 0 "SV_Position%00"
}
.chunk "SHDR" { 0xdeadbeef }
.chunk "SFI0" { 16 0 }
.chunk "XNAS" code=0 { 1 }
.chunk "%0a*/%22"
.gap { "%01" }

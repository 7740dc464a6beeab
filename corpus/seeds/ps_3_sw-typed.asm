/* Typed by hand,
   with every kind of comment. */
PS.3.SW                 ; software
#line 12 "typed.psh"
DCL_COLOR0 V0           // diffuse
MAD_SAT R0.RGB, V0,
        C[200], -C1.A
MOV R0.A, C0.B  MOV OC0, R0

/* Where the TGSI shaders are. */
#ifndef SLUICE_TESTS_TGSI_INPUT_FOLDERS_H
#define SLUICE_TESTS_TGSI_INPUT_FOLDERS_H

#define OWN_TGSI SLUICE_SOURCE_DIR "/corpus/tgsi"
#define REAL_TGSI SLUICE_SHARED "/corpus/tgsi"

/* It uses TEMPX, a register file that Mesa removed; virglrenderer's parser refuses it too. */
#define ILL_FORMED_TGSI "frag-mesa-58aba6d6.tgsi"

#endif

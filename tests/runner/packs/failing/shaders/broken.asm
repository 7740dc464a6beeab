vs_3_0
endif
